// A part's lines, to read aloud in one go.

import { html } from "../lit.js";
import { buttons, heading } from "./controls.js";
import { recorderButtons } from "./recorder.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function readingScreen(question, page) {
  const lines = question.reading?.map((words) => html`<p>${words}</p>`);
  return html`
    ${heading(question)}
    <div class="bar top">
      ${recorderButtons(question.recorder, page)} ${buttons(question.choices, page)}
    </div>
    <div class="reading" lang=${question.language}>${lines}</div>
  `;
}
