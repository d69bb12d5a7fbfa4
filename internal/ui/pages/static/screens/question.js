// Any question with a few answers, and what the table's page shows by day.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { cards } from "../parts/cards.js";
import { narration } from "../parts/narration.js";
import { standings, story } from "../parts/record.js";
import { table } from "../parts/table.js";

/** @param {View} view */
export function questionScreen(view) {
  if (!view.frame.moderator) {
    return html`${table(view)} ${narration(view)} ${cards(view)}`;
  }
  return html`
    ${answers(view)} ${narration(view)} ${table(view)} ${standings(view)} ${story(view)}
    ${cards(view)}
  `;
}
