// A button that asks for a file.

import { html } from "../lit.js";

/** @param {Event} event */
function open(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  button.parentElement?.querySelector("input")?.click();
}

/**
 * @param {{label: string, accept: string, disabled: boolean}} look
 * @param {(file: File) => void} take
 */
export function filePicker({ label, accept, disabled }, take) {
  /** @param {Event} event */
  function picked(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be picked again
    if (file) {
      take(file);
    }
  }
  return html`
    <button type="button" ?disabled=${disabled} @click=${open}>${label}</button>
    <input type="file" hidden accept=${accept} @change=${picked} />
  `;
}
