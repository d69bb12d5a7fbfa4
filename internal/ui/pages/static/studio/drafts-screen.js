// The narrators that are being made, and the form that starts another.

import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { button, buttons, heading } from "./controls.js";
import { forms } from "./forms.js";

/** @import { Page } from "./view.js" */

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
      ${drafts.map((draft) => html`<li>${button(draft, page)}</li>`)}
    </ul>
    ${forms(question, page)} ${page.hasEngine ? removeEngine : nothing}
    ${buttons(question.footer, page)}
  `;
}
