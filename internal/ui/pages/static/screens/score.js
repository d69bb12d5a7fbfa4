// After the story: the cards that decide who has won, and the evening's score.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { standings } from "../parts/record.js";
import { seatList } from "../parts/table.js";
import { withScene } from "./layout.js";

/** @param {View} view */
export function scoreScreen(view) {
  return withScene(view, standings(view), html`${seatList(view)} ${answers(view)}`);
}
