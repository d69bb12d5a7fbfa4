// A character sheet to pass to another table, as text or as a link.

import { html, keyed, nothing } from "../lit.js";
import { say } from "../words.js";

/** @param {Event} event */
function selectAll(event) {
  const box = /** @type {HTMLTextAreaElement} */ (event.currentTarget);
  box.select();
}

/** @param {Event} event */
async function copy(event) {
  const button = /** @type {HTMLButtonElement} */ (event.currentTarget);
  const box = /** @type {HTMLTextAreaElement} */ (button.parentElement?.querySelector("textarea"));
  box.select();
  // A page over plain HTTP has no clipboard, and leaves the text selected.
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(box.value);
    button.textContent = say("Copied");
  }
}

/**
 * @param {string} label
 * @param {string} text
 */
export function copyBox(label, text) {
  const box = html`
    <div class="share">
      <label
        >${label}<textarea readonly rows="4" .value=${text} @focus=${selectAll}></textarea>
      </label>
      <button .textContent=${say("Copy")} @click=${copy}></button>
    </div>
  `;
  return keyed(text, box); // other text has not been copied yet
}

/** @param {View} view */
export function sharing({ frame }) {
  const sheet = frame.question.share;
  if (!sheet) {
    return nothing;
  }
  const link = new URL(`?sheet=${sheet}`, location.href).href;
  const reachable = Boolean(frame.phone); // another table cannot reach a computer's page
  return html`
    ${copyBox(say("As text"), sheet)} ${reachable ? copyBox(say("As a link"), link) : nothing}
  `;
}
