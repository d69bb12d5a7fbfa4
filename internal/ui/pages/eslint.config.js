import css from "@eslint/css";
import js from "@eslint/js";
import parser from "@typescript-eslint/parser";
import globals from "globals";
import oldest from "./oldest.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const newSyntax = [
  "StaticBlock",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
  "Literal[regex.flags=/v/]",
  "ImportAttribute",
];

export default [
  { ignores: ["static/lit-html", "static/lit.js"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["{static,phone,top}/**/*.js"],
    plugins: { oldest },
    languageOptions: {
      parser,
      parserOptions: { project: ["tsconfig.json", "tsconfig.worker.json"] },
      globals: { ...globals.browser, ...globals.audioWorklet, Go: "readonly" },
    },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Names must stay text: use dom.js." })),
      ],
      "no-restricted-syntax": [
        "error",
        ...newSyntax.map((selector) => ({ selector, message: "Safari 15.4 cannot parse this." })),
      ],
      "oldest/script": "error",
    },
  },
  {
    files: ["static/*.css"],
    plugins: { css, oldest },
    language: "css/css",
    rules: { "oldest/style": "error" },
  },
];
