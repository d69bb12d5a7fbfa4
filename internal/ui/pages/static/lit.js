// The parts of lit-html that the pages use. The files in lit-html/ are its makers' own build, and lit.d.ts has their types.

export { html, nothing, render, svg } from "./lit-html/lit-html.js";
export { classMap } from "./lit-html/directives/class-map.js";
export { keyed } from "./lit-html/directives/keyed.js";
export { live } from "./lit-html/directives/live.js";
export { ref } from "./lit-html/directives/ref.js";
export { repeat } from "./lit-html/directives/repeat.js";
