// The discussion's clock: its timer, or without one, how long it has gone on.

import { cssVariables } from "../css-variables.js";
import { classMap, html, nothing } from "../lit.js";
import { say } from "../words.js";

/** With this many seconds left, it turns red. */
const late = 10;
/** A discussion that was left for longer than this, in seconds, shows no more. */
const longest = 99 * 60 + 59;

/** @param {number} seconds */
function asClock(seconds) {
  const minutes = Math.floor(seconds / 60);
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * The time as a screen reader should say it.
 * @param {number} seconds
 */
function inWords(seconds) {
  /**
   * @param {number} count
   * @param {string} unit
   */
  const amount = (count, unit) =>
    count.toLocaleString(document.documentElement.lang, {
      style: "unit",
      unit,
      unitDisplay: "long",
    });
  return `${amount(Math.floor(seconds / 60), "minute")} ${amount(seconds % 60, "second")}`;
}

/**
 * Each figure has a box of one width, since the typeface's differ and the clock would shake.
 * @param {number} seconds
 * @param {string} word
 * @param {Record<string, boolean>} classes
 */
function clock(seconds, word, classes) {
  const signs = [...asClock(seconds)];
  const boxes = signs.map((sign) => (sign === ":" ? sign : html`<span>${sign}</span>`));
  const size = cssVariables({ signs: signs.length });
  return html`
    <span id="timer" aria-hidden="true" class=${classMap(classes)} ${size}>${boxes}</span>
    <span class="unseen" role="timer">${inWords(seconds)}</span>
    <span id="timer-word">${word}</span>
  `;
}

/** @param {View} view */
export function timer({ frame, age }) {
  if (frame.talked !== undefined && frame.talked !== null) {
    return clock(Math.min(Math.floor(frame.talked + age), longest), say("so far"), {});
  }
  if (!frame.timer) {
    return nothing;
  }
  const { paused } = frame.timer;
  const run = paused ? 0 : age;
  const left = Math.max(Math.ceil(frame.timer.left - run), 0);
  let word = say("to go");
  if (paused) {
    word = say("paused");
  } else if (left === 0) {
    word = say("time is up");
  }
  return clock(left, word, { paused, late: !paused && left <= late });
}
