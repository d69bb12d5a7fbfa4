// The table talks: a clock, who is alive, what is face down, and Vote.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { cardsToTouch } from "../parts/cards.js";
import { seatList } from "../parts/table.js";
import { timer } from "../parts/timer.js";
import { withScene } from "./layout.js";

/** @param {View} view */
export function discussionScreen(view) {
  const clock = html`<div id="clock"><div>${timer(view)}</div></div>`;
  const scene = html`${clock} ${cardsToTouch(view)}`;
  return withScene(view, scene, html`${seatList(view)} ${answers(view)}`);
}
