// One thing to record or to listen to, and any form about it.

import { html, nothing } from "../lit.js";
import { bar, buttons, hint, notices, rows } from "./controls.js";
import { forms } from "./forms.js";
import { recorderButtons } from "./recorder.js";
import { typedWords } from "./typed.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function takeScreen(question, page) {
  const words = typedWords(question)?.words ?? question.title;
  return html`
    ${bar(question.steps, page)}
    <h1 class="words" tabindex="-1" lang=${question.language ?? nothing}>${words}</h1>
    ${hint(question.hint)} ${notices(question.notices, page)}
    <div class="bar">
      ${recorderButtons(question.recorder, page)} ${buttons(question.choices, page)}
    </div>
    <div class="aside">${rows(question.rows, page)}</div>
    ${forms(question, page)} ${buttons(question.footer, page)}
  `;
}
