// The narrators that are being made, and the form that starts another.

import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { buttons, choiceButton, heading } from "./controls.js";
import { filePicker } from "./file-picker.js";
import { forms } from "./forms.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Upload} upload
 * @param {Page} page
 */
function zipPicker(upload, page) {
  const look = { label: upload.choice.label, accept: ".zip,application/zip", disabled: false };
  return html`<div class="bar">${filePicker(look, (file) => page.bringZip(upload, file))}</div>`;
}

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function draftsScreen(question, page) {
  const drafts = question.choices ?? [];
  const removeEngine = html`<button type="button" class="quiet" @click=${page.removeEngine}>
    ${say("Remove the synthetic voices from this device")}
  </button>`;
  return html`
    ${heading(question, page)}
    <ul>
      ${drafts.map((draft) => html`<li>${choiceButton(draft, page)}</li>`)}
    </ul>
    ${forms(question, page)}
    ${question.parts.upload ? zipPicker(question.parts.upload, page) : nothing}
    ${page.hasEngine ? removeEngine : nothing} ${buttons(question.parts.footer, page)}
  `;
}
