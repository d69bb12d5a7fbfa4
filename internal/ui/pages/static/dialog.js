// The one dialog, which opens over any screen.

import { byId } from "./dom.js";
import { html, render } from "./lit.js";
import { say } from "./words.js";

const dialog = () => /** @type {HTMLDialogElement} */ (byId("dialog"));

export const isDialogOpen = () => dialog().open;

export const closeDialog = () => dialog().close();

/** Waits until it has been closed, in any way. */
export const dialogClosed = () =>
  new Promise((resolve) => dialog().addEventListener("close", resolve, { once: true }));

/**
 * Draws the dialog, without opening it.
 * @param {string} title
 * @param {unknown} content
 */
export function updateDialog(title, content) {
  const whole = html`
    <form method="dialog">
      <h2 id="dialog-title">${title}</h2>
      <button>${say("Close")}</button>
    </form>
    ${content}
  `;
  render(whole, dialog());
}

/**
 * @param {string} title
 * @param {unknown} content
 */
export function showDialog(title, content) {
  updateDialog(title, content);
  if (!isDialogOpen()) {
    dialog().showModal();
  }
}

/** @param {() => void} listener is called when it has opened or closed */
export function watchDialog(listener) {
  new MutationObserver(listener).observe(dialog(), { attributeFilter: ["open"] });
}
