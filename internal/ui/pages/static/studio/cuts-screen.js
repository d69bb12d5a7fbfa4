// Where each line was found in a long recording, with the buttons that correct it.

import { html, repeat } from "../lit.js";
import { bar, heading, rows } from "./controls.js";

/** @import { Page } from "./view.js" */

/** @param {studio.Cut} cut */
function verdict(cut) {
  if (cut.doubt) {
    return html`<p class="notice">${cut.doubt}</p>`;
  }
  return html`<small>✓ ${cut.times}</small>`;
}

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function cutsScreen(question, page) {
  /** @param {studio.Cut} cut */
  function cutItem(cut) {
    return html`<li class="cut">
      <p lang=${question.parts.language}>${cut.words}</p>
      ${verdict(cut)} ${bar(cut.choices, page)} ${rows(cut.rows, page)}
    </li>`;
  }
  return html`
    ${heading(question, page)} ${bar(question.choices, page)}
    <ul>
      ${repeat(question.parts.cuts ?? [], (cut) => cut.line, cutItem)}
    </ul>
  `;
}
