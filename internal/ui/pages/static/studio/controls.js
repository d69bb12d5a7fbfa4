// The parts that the studio's screens share.

import { classMap, html, nothing } from "../lit.js";

/** @import { Page } from "./view.js" */

/** @param {studio.Question} question */
export function heading(question) {
  return html`<h1 tabindex="-1">${question.title}</h1>
    ${hint(question.hint)} ${notices(question.notices)}`;
}

/** @param {string | undefined} text */
export function hint(text) {
  return text ? html`<p class="hint">${text}</p>` : nothing;
}

/** @param {studio.Notice[] | undefined} list */
export function notices(list = []) {
  return list.map(
    ({ text, problem = false }) =>
      html`<p class=${classMap({ notice: true, problem })}>${text}</p>`,
  );
}

/**
 * Its content is the choice's label, unless another is given. Nothing can be chosen during a recording.
 * @param {studio.Choice} choice
 * @param {Page} page
 * @param {unknown} [content]
 */
export function button(choice, page, content = choice.label) {
  const { primary = false, quiet = false } = choice;
  // prettier-ignore
  return html`<button
    type="button"
    class=${classMap({ primary, quiet })}
    ?disabled=${page.recording !== undefined}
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
