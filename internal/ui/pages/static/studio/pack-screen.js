// One narrator: what can be done with it, its lines by part, and its roles.

import { classMap, html, keyed, nothing } from "../lit.js";
import { bar, button, buttons, heading, notices } from "./controls.js";
import { forms } from "./forms.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Take} take
 * @param {studio.Question} question
 * @param {Page} page
 */
function takeItem(take, question, page) {
  const { done = false } = take;
  const words = html`<span lang=${question.language}>${take.open.label}</span>`;
  const state = html`<small>${done ? "✓ " : nothing}${take.state}</small>`;
  return html`<li class=${classMap({ done })}>
    ${button(take.open, page, [words, state])} ${notices(take.notices)}
  </li>`;
}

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
  const takes = section.takes?.map((take) => takeItem(take, question, page));
  return html`<details ?open=${section.unfolded} @toggle=${toggled}>
    <summary>${section.title}</summary>
    ${section.choices ? bar(section.choices, page) : nothing}
    ${
      takes
        ? html`<ul>
            ${takes}
          </ul>`
        : nothing
    }
    ${forms(question.key, section.forms, page)}
  </details>`;
}

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function packScreen(question, page) {
  const sections = question.sections?.map((section) => sectionView(section, question, page));
  return html`
    ${heading(question)} ${bar(question.choices, page)} ${keyed(question.key, sections)}
    ${buttons(question.footer, page)}
  `;
}
