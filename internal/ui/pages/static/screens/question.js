// Any other question, with a few answers.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { narration } from "../parts/narration.js";
import { standings, story } from "../parts/record.js";
import { seatList } from "../parts/table.js";

/** @param {View} view */
export function questionScreen(view) {
  return html`
    ${seatList(view)} ${answers(view)} ${narration(view)} ${standings(view)} ${story(view)}
  `;
}
