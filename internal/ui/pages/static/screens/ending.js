// Who has won, the score and the story.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { cards } from "../parts/cards.js";
import { narration } from "../parts/narration.js";
import { standings, story } from "../parts/record.js";
import { table } from "../parts/table.js";

/** @param {View} view */
export function endingScreen(view) {
  const { moderator, question } = view.frame;
  if (!moderator) {
    return html`${table(view)} ${narration(view)} ${standings(view)} ${story(view)}`;
  }
  // While a winner is still to be found, the seats come first.
  if (question.prompt) {
    return html`
      ${table(view)} ${answers(view)} ${narration(view)} ${standings(view)} ${story(view)}
      ${cards(view)}
    `;
  }
  return html`
    ${answers(view)} ${standings(view)} ${narration(view)} ${table(view)} ${story(view)}
    ${cards(view)}
  `;
}
