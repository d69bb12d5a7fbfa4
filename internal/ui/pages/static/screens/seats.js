// A question that is answered by tapping a player.

import { html, nothing } from "../lit.js";
import { answers } from "../parts/answers.js";
import { faceDown } from "../parts/cards.js";
import { table } from "../parts/table.js";
import { withScene } from "./layout.js";

/** @param {View} view */
export function seatsScreen(view) {
  const cards = view.frame.winner ? nothing : faceDown(view);
  return withScene(view, table(view), html`${answers(view)} ${cards}`);
}
