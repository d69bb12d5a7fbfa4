// While eyes are shut. A moderator who is playing has to find Pause by touch, so it
// fills most of the screen and never moves. Any question is small, at the top.

import { cardArt } from "../art.js";
import { guarded } from "../common/button.js";
import { html, nothing, repeat } from "../lit.js";
import { answers } from "../parts/answers.js";
import { choiceButton } from "../parts/button.js";
import { pauseChoice } from "../parts/controls.js";
import { emblem } from "../parts/emblem.js";
import { caption, cueLine, currentCue } from "../parts/narration.js";
import { helpersCue } from "../parts/turns.js";
import { say } from "../words.js";

/**
 * There is no room for the table, so a seat is a button like any other.
 * @param {View} view
 */
function smallAnswers(view) {
  const { choices, rows, forms } = view.frame.question;
  if (rows || forms) {
    return answers(view); // a menu that was open when another moderator began the night
  }
  if (!choices) {
    return nothing;
  }
  const buttons = repeat(
    choices,
    (choice) => choice.id,
    (choice) => choiceButton(view, choice, { short: Boolean(choice.seat) }),
  );
  return html`<section id="answers" aria-labelledby="question">${buttons}</section>`;
}

/**
 * @param {View} view
 * @returns {{label: string, act: () => void} | undefined}
 */
function largeAction(view) {
  const { actions } = view;
  if (view.hearing === "needs-tap") {
    return { label: say("Tap to hear the narrator"), act: actions.hear };
  }
  const choice = pauseChoice(view);
  return choice && { label: choice.label, act: () => actions.choose(choice) };
}

/** @param {View} view */
function largeButton(view) {
  const action = largeAction(view);
  if (!action) {
    return nothing;
  }
  const { label } = action;
  const press = guarded(action.act);
  return html`<button id="pause" data-name="pause" data-fixed @click=${press}>${label}</button>`;
}

/**
 * Whose turn it is. That goes by the narration alone, so it is the same wherever the card is.
 * @param {View} view
 */
function turn(view) {
  const { roles, language } = view.frame;
  const awake = roles?.find((role) => role.id === currentCue(view)?.role);
  if (!awake) {
    return html`<div id="turn">${emblem("moon")}</div>`;
  }
  return html`
    <div id="turn">
      <div><img alt="" src=${cardArt(awake.id)} /></div>
      <h2 lang=${language}>${awake.name}</h2>
    </div>
  `;
}

/** @param {View} view */
function timeToAct(view) {
  const cue = currentCue(view);
  const isActing = cue?.kind === "act";
  return html`
    <progress
      id="time-to-act"
      class=${isActing ? nothing : "idle"}
      aria-label=${say("Time left to act")}
      max=${cue?.duration ?? 1}
      value=${isActing ? Math.max(cue.start + cue.duration - view.position, 0) : 0}
    ></progress>
  `;
}

/** @param {View} view */
export function nightScreen(view) {
  const { show } = view.frame;
  return html`
    ${smallAnswers(view)} ${turn(view)}
    <section id="narration" aria-label=${say("Narration")}>
      ${largeButton(view)} ${helpersCue(view)} ${caption(view)} ${cueLine(view)} ${timeToAct(view)}
      <progress
        aria-label=${say("The night so far")}
        max=${show?.timeline.duration ?? 1}
        value=${view.position}
      ></progress>
    </section>
  `;
}
