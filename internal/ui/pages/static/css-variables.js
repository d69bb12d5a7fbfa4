import { ref } from "./lit.js";

/**
 * Sets an element's CSS variables. The content policy forbids a style attribute, which lit-html's styleMap writes.
 * @param {Record<string, number>} variables
 */
export function cssVariables(variables) {
  return ref((element) => {
    if (element instanceof HTMLElement) {
      for (const [name, value] of Object.entries(variables)) {
        element.style.setProperty(`--${name}`, String(value));
      }
    }
  });
}
