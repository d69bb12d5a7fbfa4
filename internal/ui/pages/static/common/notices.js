// News, and what has gone wrong.

import { classMap, html, nothing, repeat } from "../lit.js";

/** @import { Draw } from "./button.js" */

/**
 * @template C
 * @param {screen.Notice<C>[] | undefined} list
 * @param {Draw<C>} draw
 */
export function notices(list, draw) {
  /** @param {screen.Notice<C>} notice */
  function one({ text, problem = false, mend }) {
    const content = [text, mend ? draw(mend) : nothing];
    return html`<p class=${classMap({ notice: true, problem })}>${content}</p>`;
  }
  return repeat(list ?? [], ({ id }, place) => id ?? place, one);
}

/**
 * Why the last thing that was tried failed.
 * @param {string | undefined} text
 * @param {string} [id]
 */
export const failure = (text, id) =>
  html`<p id=${id ?? nothing} class="notice problem" role="alert" ?hidden=${!text}>${text}</p>`;
