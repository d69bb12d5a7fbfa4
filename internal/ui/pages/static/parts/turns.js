// The night's turns at a glance, and the cues by touch.

import { cardArt } from "../art.js";
import { canVibrate, isOn, needsTap } from "../device/vibration.js";
import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { choiceButton } from "./button.js";

/** A buzz of at least this many milliseconds is drawn as a dash. */
const longBuzz = 500;
/** For how long a helper is shown a cue, in seconds. */
const shownFor = 3;

/** @param {View} view */
export function glance(view) {
  const { parts, choices } = view.frame.question;
  const turns = parts.glance;
  if (!turns) {
    return nothing;
  }
  /** @param {menu.TurnLine} turn */
  const line = ({ role, name, does }) =>
    html`<li>
      <img alt="" src=${cardArt(role)} />
      <p><b>${name}</b> ${does}</p>
    </li>`;
  const answers = choices?.filter((choice) => choice.kind === "box") ?? [];
  const asked = html`
    <p id="box-question">${parts.prompt}</p>
    <div role="group" aria-labelledby="box-question">
      ${answers.map((choice) => choiceButton(view, choice))}
    </div>
  `;
  return html`
    <div id="glance">
      <ol>
        ${turns.map(line)}
      </ol>
      ${answers.length > 0 ? asked : nothing}
    </div>
  `;
}

/** @param {show.Signal} signal */
function pattern({ pattern: times }) {
  const buzzes = times?.filter((_, place) => place % 2 === 0) ?? [];
  const marks = buzzes.map((time) => html`<i class=${time < longBuzz ? nothing : "long"}></i>`);
  return html`<span class="pattern" aria-hidden="true">${marks}</span>`;
}

/** @param {View} view */
export function signals({ frame }) {
  if (!frame.question.parts.signals) {
    return nothing;
  }
  /** @param {show.Signal} signal */
  const line = (signal) =>
    html`<li>
      ${pattern(signal)}
      <p>${signal.means} <small>(${signal.feels})</small></p>
    </li>`;
  const lack = say("This device cannot vibrate, so a helper has to tap.");
  return html`
    <div id="signals">
      <ul>
        ${frame.question.parts.signals.map(line)}
      </ul>
      ${canVibrate() || !frame.moderator ? nothing : html`<p class="notice">${lack}</p>`}
    </div>
  `;
}

/**
 * Tells a helper when to tap a shoulder.
 * @param {View} view
 */
export function helpersCue({ frame, position }) {
  const due = frame.touches?.filter(({ at }) => at <= position && position < at + shownFor).pop();
  if (!due) {
    return nothing;
  }
  return html`<p id="touch">${pattern(due)} <b>${due.helper}</b> <small>${due.means}</small></p>`;
}

/**
 * After a reload, it covers the table's page until that has had its tap. A moderator's is tapped anyway.
 * @param {View} view
 */
export function cuesNeedTap({ frame, actions }) {
  if (frame.moderator || !isOn(frame) || !needsTap()) {
    return nothing;
  }
  return html`<button id="cues-need-tap" class="primary" @click=${actions.allowVibration}>
    ${say("The cues by touch are off. Tap here to turn them back on")}
  </button>`;
}
