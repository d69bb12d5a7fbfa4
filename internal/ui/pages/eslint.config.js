import css from "@eslint/css";
import js from "@eslint/js";
import parser from "@typescript-eslint/parser";
import globals from "globals";
import oldest from "./oldest.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const crowdedLines = {
  "AssignmentExpression[left.type='ArrayPattern']": "Assign one thing a line.",
  "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']":
    "Declare one thing a line.",
  ":not(ExpressionStatement, ForStatement) > AssignmentExpression":
    "Give an assignment a line of its own.",
};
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
      curly: "error",
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-sequences": "error",
      "no-unused-expressions": "error",
      "one-var": ["error", "never"],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Names must stay text: use lit-html." })),
      ],
      "no-restricted-syntax": [
        "error",
        ...newSyntax.map((selector) => ({ selector, message: "Safari 15.4 cannot parse this." })),
        ...Object.entries(crowdedLines).map(([selector, message]) => ({ selector, message })),
      ],
      "oldest/script": "error",
    },
  },
  // A phone would install the service worker afresh at any change to its text.
  { files: ["top/sw.js"], rules: { curly: "off" } },
  {
    files: ["static/**/*.css"],
    plugins: { css, oldest },
    language: "css/css",
    rules: { "oldest/style": "error" },
  },
];
