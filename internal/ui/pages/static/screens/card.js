// A card is awaited or has been turned over, or the next night is.

import { html, nothing } from "../lit.js";
import { answers } from "../parts/answers.js";
import { faceDown } from "../parts/cards.js";
import { place } from "../parts/place.js";
import { seatList } from "../parts/table.js";
import { timer } from "../parts/timer.js";
import { asksForCard, awaitedCard, turnedCard } from "../parts/turned-card.js";
import { withScene } from "./layout.js";

/** @param {View} view */
function scene(view) {
  const { turned, language, question } = view.frame;
  if (asksForCard(question)) {
    return awaitedCard(question.id === "victims-card");
  }
  return turned ? turnedCard(turned, language) : place(view);
}

/**
 * Without names a card can be ticked off in the middle of a discussion, whose timer runs on.
 * @param {View} view
 */
function whoIsAlive(view) {
  if (!view.frame.timer) {
    return seatList(view);
  }
  return html`<div id="with-clock">${seatList(view)} <span>${timer(view)}</span></div>`;
}

/** @param {View} view */
export function cardScreen(view) {
  const hasCardsToChoose = view.frame.question.choices?.some(({ role }) => role);
  const cards = hasCardsToChoose ? nothing : faceDown(view);
  return withScene(view, scene(view), html`${whoIsAlive(view)} ${cards} ${answers(view)}`);
}
