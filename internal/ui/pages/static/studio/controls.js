// The parts that the studio's screens share.

import { classMap, html, nothing } from "../lit.js";

/** @import { Page } from "./view.js" */

/**
 * Nothing can be chosen while a person or the engine is speaking.
 * @param {Page} page
 */
export const isOccupied = (page) => page.recording !== undefined || page.isSpeaking;

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function heading(question, page) {
  return html`${question.steps ? bar(question.steps, page) : nothing}
    <h1 tabindex="-1">${question.title}</h1>
    ${hint(question.hint)} ${notices(question.notices, page)}`;
}

/** @param {string | undefined} text */
export function hint(text) {
  return text ? html`<p class="hint">${text}</p>` : nothing;
}

/**
 * @param {studio.Notice[] | undefined} list
 * @param {Page} page
 */
export function notices(list, page) {
  /** @param {studio.Notice} notice */
  function one({ text, problem = false, mend }) {
    const content = [text, mend ? button(mend, page) : nothing];
    return html`<p class=${classMap({ notice: true, problem })}>${content}</p>`;
  }
  return list?.map(one);
}

/**
 * Its content is the choice's label, unless another is given.
 * @param {studio.Choice} choice
 * @param {Page} page
 * @param {unknown} [content]
 */
export function button(choice, page, content = choice.label) {
  const { primary = false, quiet = false, current = false } = choice;
  // prettier-ignore
  return html`<button
    type="button"
    class=${classMap({ primary, quiet, current })}
    aria-current=${current ? "true" : nothing}
    ?disabled=${isOccupied(page)}
    @click=${() => page.choose(choice)}
  >${content}</button>`;
}

/**
 * @param {studio.Choice[] | null | undefined} choices
 * @param {Page} page
 */
export function buttons(choices, page) {
  return (choices ?? []).map((choice) => button(choice, page));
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
 * @param {studio.Row[] | undefined} list
 * @param {Page} page
 */
export function rows(list, page) {
  /** @param {studio.Row} row */
  const one = ({ label, choices }) =>
    html`<div class="bar">
      ${label ? html`<span>${label}</span>` : nothing} ${buttons(choices, page)}
    </div>`;
  return list?.map(one);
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
      ${button(open, page, [words, small])} ${notices(about, page)}
    </li>`;
  }
  return takes
    ? html`<ul>
        ${takes.map(item)}
      </ul>`
    : nothing;
}
