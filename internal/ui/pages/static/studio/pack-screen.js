// One narrator: what can be done with it, and its lines by part.

import { html, keyed, nothing } from "../lit.js";
import { bar, buttons, heading, rows, takeList } from "./controls.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Section} section
 * @param {studio.Question} question
 * @param {Page} page
 */
function sectionView(section, question, page) {
  /** @param {Event} event */
  function toggled(event) {
    const details = /** @type {HTMLDetailsElement} */ (event.currentTarget);
    if (details.open && details.isConnected) {
      page.unfold(section);
    }
  }
  return html`<details ?open=${section.unfolded} @toggle=${toggled}>
    <summary>${section.title}</summary>
    ${section.choices ? bar(section.choices, page) : nothing}
    ${takeList(section.takes, question.parts.language, page)}
  </details>`;
}

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function packScreen(question, page) {
  const sections = question.parts.sections?.map((section) => sectionView(section, question, page));
  return html`
    ${heading(question, page)} ${bar(question.choices, page)}
    <div class="theme">${rows(question.rows, page)}</div>
    ${keyed(question.parts.key, sections)} ${buttons(question.parts.footer, page)}
  `;
}
