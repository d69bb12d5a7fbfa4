// The narrators that are being made, and the form that starts another.

import { html } from "../lit.js";
import { button, buttons, heading } from "./controls.js";
import { forms } from "./forms.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function draftsScreen(question, page) {
  const drafts = question.choices ?? [];
  return html`
    ${heading(question)}
    <ul>
      ${drafts.map((draft) => html`<li>${button(draft, page)}</li>`)}
    </ul>
    ${forms(question.key, question.forms, page)} ${buttons(question.footer, page)}
  `;
}
