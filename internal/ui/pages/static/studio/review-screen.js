// An unsure cut, which is played for a yes or a no.

import { html, nothing } from "../lit.js";
import { answers, bar, hint, notices } from "./controls.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function reviewScreen(question, page) {
  return html`
    ${bar(question.steps, page)}
    <h1 class="words" tabindex="-1" lang=${question.language ?? nothing}>${question.title}</h1>
    ${hint(question.hint)} ${notices(question.notices, page)} ${answers(question.choices, page)}
  `;
}
