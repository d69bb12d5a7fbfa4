// Asks before something that cannot be undone.

import { html } from "../lit.js";
import { buttons, heading } from "./controls.js";

/** @import { Page } from "./view.js" */

/** The second half of the double click that opened the question is no answer to it. */
const ignoreDoubleClick = {
  capture: true,
  /** @param {MouseEvent} event */
  handleEvent(event) {
    if (event.detail > 1) {
      event.stopPropagation();
    }
  },
};

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function confirmationScreen(question, page) {
  return html`
    ${heading(question, page)}
    <div class="bar" @click=${ignoreDoubleClick}>${buttons(question.choices, page)}</div>
  `;
}
