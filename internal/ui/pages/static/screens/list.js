// Rows to change, or something to read. Only a wide screen has room for the table beside it.

import { html } from "../lit.js";
import { answers } from "../parts/answers.js";
import { narration } from "../parts/narration.js";
import { standings, story } from "../parts/record.js";
import { table } from "../parts/table.js";

/** @param {View} view */
export function listScreen(view) {
  return html`${answers(view)} ${narration(view)} ${table(view)} ${standings(view)} ${story(view)}`;
}
