// How far the synthetic voice has got. Stop is in the bar at the foot of the page.

import { button } from "../common/button.js";
import { html } from "../lit.js";
import { heading } from "./controls.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function speakScreen(question, page) {
  const { progress, language, reading } = question.parts;
  return html`
    ${heading(question, page)}
    <progress aria-label=${question.text} value=${progress?.done} max=${progress?.of}></progress>
    <div class="bar">
      ${question.choices?.map((choice) => button(choice, () => page.interrupt(choice)))}
    </div>
    <p class="words" lang=${language}>${reading}</p>
  `;
}
