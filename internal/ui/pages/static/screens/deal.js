// Before a game's first night, and the guide.

import { html, nothing } from "../lit.js";
import { answers } from "../parts/answers.js";
import { choiceButton } from "../parts/button.js";
import { deal } from "../parts/deal.js";
import { place } from "../parts/place.js";
import { seatList } from "../parts/table.js";
import { glance, signals } from "../parts/turns.js";
import { withScene } from "./layout.js";

/** @param {View} view */
function scene(view) {
  const { question } = view.frame;
  if (!question.parts.deal && (question.parts.glance || question.parts.signals)) {
    return html`${glance(view)} ${signals(view)}`;
  }
  const hasPictures = question.parts.deal?.piles || question.parts.deal?.steps;
  return html`${hasPictures ? nothing : place(view)}
  ${question.parts.deal && deal(question.parts.deal)}`;
}

/**
 * The way on stays in view, however much there is to read above it.
 * @param {View} view
 */
function start(view) {
  const { parts, choices } = view.frame.question;
  const main = choices?.find((choice) => choice.primary);
  if (!main) {
    return nothing;
  }
  return html`
    <div id="start">${parts.deal ? glance(view) : nothing} ${choiceButton(view, main)}</div>
  `;
}

/** @param {View} view */
export function dealScreen(view) {
  const others = answers(view, (choice) => !choice.primary);
  const { question, moderator } = view.frame;
  const isLesson = ["sheet-check", "guide", "sides"].includes(question.id);
  const seats = isLesson && !moderator?.peeking ? nothing : seatList(view);
  return withScene(view, scene(view), html`${seats} ${start(view)} ${others}`);
}
