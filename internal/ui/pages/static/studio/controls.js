// The parts that the studio's screens share.

import { button } from "../common/button.js";
import { notices } from "../common/notices.js";
import { oneRow } from "../common/row.js";
import { wording } from "../common/wording.js";
import { classMap, html, nothing } from "../lit.js";

/** @import { Page } from "./view.js" */

/**
 * Nothing can be chosen while a person or the engine is speaking.
 * @param {Page} page
 */
export const isOccupied = (page) => page.recording !== undefined || page.isSpeaking;

/**
 * Its content is the choice's label, unless another is given.
 * @param {studio.Choice} choice
 * @param {Page} page
 * @param {unknown} [content]
 */
export function choiceButton(choice, page, content) {
  const disabled = isOccupied(page);
  return button({ ...choice, disabled }, () => page.choose(choice), { content });
}

/**
 * @param {Page} page
 * @returns {import("../common/button.js").Draw<studio.Choice>}
 */
export const buttonsOf = (page) => (choice) => choiceButton(choice, page);

/**
 * @param {studio.Question} question
 * @param {Page} page
 * @param {boolean} [isLine] its text is the narrator's words
 */
export function heading(question, page, isLine) {
  const { steps, language } = question.parts;
  const look = { prefix: "studio-", isLine, language: isLine ? language : undefined };
  return html`${steps ? bar(steps, page) : nothing} ${wording(question, buttonsOf(page), look)}`;
}

/**
 * @param {studio.Choice[] | null | undefined} choices
 * @param {Page} page
 */
export function buttons(choices, page) {
  return (choices ?? []).map(buttonsOf(page));
}

/**
 * @param {studio.Choice[] | undefined} choices
 * @param {Page} page
 */
export function bar(choices, page) {
  return html`<div class="bar">${buttons(choices, page)}</div>`;
}

/** The second half of the double click that brought a question up is no answer to it. */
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
 * @param {studio.Choice[] | undefined} choices
 * @param {Page} page
 */
export function answers(choices, page) {
  return html`<div class="bar" @click=${ignoreDoubleClick}>${buttons(choices, page)}</div>`;
}

/**
 * @param {screen.Row<studio.Choice>[] | undefined} list
 * @param {Page} page
 */
export function rows(list, page) {
  return list?.map((row) => oneRow(row, buttonsOf(page), page.choose));
}

/**
 * @param {studio.Take[] | undefined} takes
 * @param {string | undefined} language
 * @param {Page} page
 */
export function takeList(takes, language, page) {
  /** @param {studio.Take} take */
  function item({ open, state, done = false, notices: about }) {
    const words = html`<span lang=${language ?? nothing}>${open.label}</span>`;
    const small = html`<small>${done ? "✓ " : nothing}${state}</small>`;
    return html`<li class=${classMap({ done })}>
      ${choiceButton(open, page, [words, small])} ${notices(about, buttonsOf(page))}
    </li>`;
  }
  return takes
    ? html`<ul>
        ${takes.map(item)}
      </ul>`
    : nothing;
}
