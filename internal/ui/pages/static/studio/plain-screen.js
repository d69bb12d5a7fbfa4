// A screen with no layout of its own: whatever its question has, one part under another.

import { html } from "../lit.js";
import { bar, buttons, heading, rows, takeList } from "./controls.js";
import { forms } from "./forms.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function plainScreen(question, page) {
  return html`
    ${heading(question, page)} ${bar(question.choices, page)} ${rows(question.rows, page)}
    ${forms(question, page)} ${takeList(question.parts.takes, question.parts.language, page)}
    ${buttons(question.parts.footer, page)}
  `;
}
