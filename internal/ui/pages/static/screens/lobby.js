// Before a game.

import { answers } from "../parts/answers.js";
import { roleReference } from "../parts/cards.js";
import { place } from "../parts/place.js";
import { withScene } from "./layout.js";

/** @param {View} view */
export function lobbyScreen(view) {
  const { frame } = view;
  return withScene(view, place(view), frame.moderator ? answers(view) : roleReference(frame));
}
