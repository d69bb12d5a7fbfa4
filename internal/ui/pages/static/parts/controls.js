// The buttons that stand at the foot of the page, whatever the question is.

import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { choiceButton } from "./button.js";

/**
 * Pause or Continue. The page that plays the sound knows which before the host does.
 * @param {View} view
 * @returns {menu.Choice | undefined}
 */
export function pauseChoice({ frame, hearing }) {
  const offered = frame.moderator?.controls.pause;
  const id = offered?.id ?? "pause";
  if (hearing === "paused" && offered?.kind !== "continue") {
    return { id, kind: "continue", label: say("Continue") };
  }
  if (hearing === "playing" && offered?.kind === "continue") {
    return { id, kind: "pause", label: say("Pause") };
  }
  return offered;
}

/**
 * @param {View} view
 * @param {menu.Choice[]} choices
 */
function row(view, choices) {
  if (choices.length === 0) {
    return nothing;
  }
  const buttons = repeat(
    choices,
    (choice) => choice.id,
    (choice) => choiceButton(view, choice, { name: choice.id }),
  );
  return html`<div>${buttons}</div>`;
}

/** @param {View} view */
export function footer(view) {
  const { moderator, screen } = view.frame;
  if (!moderator) {
    return nothing;
  }
  const { phase = [], always = [] } = moderator.controls;
  const pause = pauseChoice(view);
  if (screen === "night") {
    // The large button is Pause, except on a second moderator's page, where it takes the sound over.
    const isSecond = view.hearing === "needs-tap" && !moderator.speaker;
    const small = isSecond && pause?.kind === "pause" ? [pause] : [];
    return html`<footer id="controls">${row(view, [...small, ...phase, ...always])}</footer>`;
  }
  if (moderator.trail?.length) {
    const back = html`<button @click=${view.actions.back}>${say("Back")}</button>`;
    /** @param {menu.Choice} choice */
    const beside = (choice) => choiceButton(view, choice, { name: choice.id });
    return html`<footer id="controls">
      <div>${pause ? beside(pause) : nothing} ${back} ${phase.map(beside)}</div>
    </footer>`; // Back keeps the middle
  }
  return html`
    <footer id="controls" class="by-day">
      ${row(view, [...(pause ? [pause] : phase), ...always])}
    </footer>
  `;
}
