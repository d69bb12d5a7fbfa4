// An unsure cut, which is played for a yes or a no.

import { html } from "../lit.js";
import { answers, heading } from "./controls.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function reviewScreen(question, page) {
  return html`${heading(question, page, true)} ${answers(question.choices, page)}`;
}
