// What is passed on: a character sheet, a result, a spreadsheet, or a link to another program.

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
  const rows = Math.min(Math.max(text.split("\n").length, 4), 10);
  const box = html`
    <div class="share">
      <label
        >${label}<textarea readonly rows=${rows} .value=${text} @focus=${selectAll}></textarea>
      </label>
      <button .textContent=${say("Copy")} @click=${copy}></button>
    </div>
  `;
  return keyed(text, box); // other text has not been copied yet
}

/** @param {View} view */
export function sharing({ frame, actions }) {
  const { share: sheet, result, files, link: outward } = frame.question.parts;
  if (outward) {
    const { url, label } = outward;
    return html`<a class="primary" href=${url} target="_blank" rel="noreferrer">${label}</a>`;
  }
  if (files) {
    return files.map(
      (file) => html`<button @click=${() => actions.saveSpreadsheet(file)}>${file.label}</button>`,
    );
  }
  if (result) {
    const label = say("Share as a picture");
    return html`
      <button class="primary" @click=${() => actions.shareResult(result)}>${label}</button>
      ${copyBox(say("As text"), result.text)}
    `;
  }
  if (!sheet) {
    return nothing;
  }
  const link = new URL(`?sheet=${sheet}`, location.href).href;
  const reachable = Boolean(frame.phone); // another table cannot reach a computer's page
  return html`
    ${copyBox(say("As text"), sheet)} ${reachable ? copyBox(say("As a link"), link) : nothing}
  `;
}
