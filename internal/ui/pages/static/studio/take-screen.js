// One thing to record, and the form that rewords it.

import { html } from "../lit.js";
import { bar, buttons, hint, notices } from "./controls.js";
import { forms } from "./forms.js";
import { recorderButtons } from "./recorder.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function takeScreen(question, page) {
  return html`
    ${bar(question.steps, page)}
    <h1 class="words" tabindex="-1" lang=${question.language}>${question.title}</h1>
    ${hint(question.hint)} ${notices(question.notices)}
    <div class="bar">
      ${recorderButtons(question.recorder, page)} ${buttons(question.choices, page)}
    </div>
    ${forms(question.key, question.forms, page)}
  `;
}
