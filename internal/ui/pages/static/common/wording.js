// A question's own words, with the news before it and any notice after it.

import { html, nothing } from "../lit.js";
import { notices } from "./notices.js";

/** @import { Draw } from "./button.js" */

/**
 * @typedef {object} Look
 * @property {string} [prefix] of its ids, where it lies over the game's own question
 * @property {number} [level] of its heading, where there is another above it
 * @property {boolean} [isLine] it is a narrator's words
 * @property {string} [language] of those
 */

/** @param {string[] | undefined} texts */
export const paragraphs = (texts) => texts?.map((text) => html`<p>${text}</p>`);

/**
 * @template C
 * @param {screen.Question<string, C, unknown>} question
 * @param {Draw<C>} draw
 * @param {Look} look
 */
export function wording(question, draw, { prefix = "", level, isLine, language } = {}) {
  // prettier-ignore
  return html`
    <div id="${prefix}lead" role="status">${paragraphs(question.lead)}</div>
    <h1
      id="${prefix}question"
      class=${isLine ? "words" : nothing}
      tabindex="-1"
      lang=${language ?? nothing}
      aria-level=${level ?? nothing}
      aria-describedby="${prefix}detail"
    >${question.text}</h1>
    <div id="${prefix}detail">${paragraphs(question.detail)}</div>
    <div id="${prefix}notices" role="status">${notices(question.notices, draw)}</div>
  `;
}
