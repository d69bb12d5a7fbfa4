// After the story: the evening's score, and at its end the awards.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { awards, standings } from "../parts/record.js";
import { seatList } from "../parts/table.js";
import { withScene } from "./layout.js";

/** @param {View} view */
export function scoreScreen(view) {
  const people = view.frame.question.id === "good-night" ? awards(view) : seatList(view);
  return withScene(view, standings(view), html`${people} ${answers(view)}`);
}
