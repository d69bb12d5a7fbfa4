// One thing to record or to listen to, and any form about it.

import { html } from "../lit.js";
import { buttons, heading, rows } from "./controls.js";
import { forms } from "./forms.js";
import { recorderButtons } from "./recorder.js";
import { typedWords } from "./typed.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function takeScreen(question, page) {
  const text = typedWords(question)?.words ?? question.text;
  return html`
    ${heading({ ...question, text }, page, true)}
    <ul class="sentences" lang=${question.parts.language}>
      ${question.parts.sentences?.map((sentence) => html`<li>${sentence}</li>`)}
    </ul>
    <div class="bar">
      ${recorderButtons(question.parts.recorder, page)} ${buttons(question.choices, page)}
    </div>
    <div class="aside">${rows(question.rows, page)}</div>
    ${forms(question, page)} ${buttons(question.parts.footer, page)}
  `;
}
