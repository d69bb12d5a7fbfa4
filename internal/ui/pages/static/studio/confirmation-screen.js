// Asks before something that cannot be undone.

import { html } from "../lit.js";
import { answers, heading } from "./controls.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function confirmationScreen(question, page) {
  return html` ${heading(question, page)} ${answers(question.choices, page)} `;
}
