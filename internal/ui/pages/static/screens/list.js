// Rows to change, or something to read.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { narration } from "../parts/narration.js";
import { regular, standings, story } from "../parts/record.js";
import { signals } from "../parts/turns.js";

/** @param {View} view */
export function listScreen(view) {
  return html`
    ${regular(view)} ${answers(view)} ${narration(view)} ${signals(view)} ${standings(view)}
    ${story(view)}
  `;
}
