// Marks where each line is in a recording that is read one line at a time.

import { relabelRecording } from "./rescue.js";

/** @import { Recording } from "./view.js" */

// These are in seconds.
const tapNoise = 0.15;
/** No line is shorter, so a tap that comes sooner is the second half of a double one. */
const shortestLine = 0.5;

/** @param {number} seconds */
const rounded = (seconds) => Math.round(seconds * 100) / 100;

/**
 * Forgets what has been said of this line.
 * @param {Recording} recording
 * @param {boolean} isAgain
 */
export function startLine(recording, isAgain) {
  recording.isAgain = isAgain;
  recording.lineStart = recording.seconds + tapNoise;
}

/**
 * Ends the line that is shown, and reports whether it was the last.
 * @param {Recording} recording
 */
export function endLine(recording) {
  const { prompts = [] } = recording.recorder;
  const { marks, lineStart, seconds } = recording;
  if (seconds - lineStart > shortestLine) {
    marks.push({
      line: prompts[marks.length].id,
      start: rounded(lineStart),
      end: rounded(seconds),
    });
    relabelRecording({ ...recording.tap, marks });
    startLine(recording, false);
  }
  return marks.length === prompts.length;
}
