// Before a game.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { cards } from "../parts/cards.js";
import { mansion } from "../parts/emblem.js";
import { narration } from "../parts/narration.js";

/** @param {View} view */
export function lobbyScreen(view) {
  return html`${mansion()} ${answers(view)} ${narration(view)} ${cards(view)}`;
}
