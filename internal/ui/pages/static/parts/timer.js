// The discussion's timer.

import { classMap, html, nothing } from "../lit.js";
import { say } from "../words.js";

/** With this many seconds left, it turns red. */
const late = 10;

/** @param {number} seconds */
function asClock(seconds) {
  const minutes = Math.floor(seconds / 60);
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {View} view */
export function timer({ frame, age }) {
  if (!frame.timer) {
    return nothing;
  }
  const { paused } = frame.timer;
  const run = paused ? 0 : age;
  const left = Math.max(Math.ceil(frame.timer.left - run), 0);
  let word = "";
  if (paused) {
    word = say("paused");
  } else if (left === 0) {
    word = say("time is up");
  }
  const classes = { paused, late: !paused && left <= late };
  return html`
    <span id="timer" role="timer" class=${classMap(classes)}>${asClock(left)}</span>
    <span id="timer-word">${word}</span>
  `;
}
