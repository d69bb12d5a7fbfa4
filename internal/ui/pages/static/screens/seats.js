// A question that is answered by tapping a player.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { cards } from "../parts/cards.js";
import { narration } from "../parts/narration.js";
import { table } from "../parts/table.js";

/** @param {View} view */
export function seatsScreen(view) {
  return html`${table(view)} ${answers(view)} ${narration(view)} ${cards(view)}`;
}
