// The rows of a question that is a list or a form.

import { oneRow } from "../common/row.js";
import { html, keyed, nothing, repeat } from "../lit.js";
import { buttonsOf } from "./button.js";

/** @param {View} view */
export function rows(view) {
  const { question, moderator } = view.frame;
  if (!question.rows) {
    return nothing;
  }
  const drawn = repeat(
    question.rows,
    (row, place) => row.actions?.[0]?.id ?? place,
    (row) => oneRow(row, buttonsOf(view), view.actions.choose),
  );
  return keyed(moderator?.asking, html`<div class="rows">${drawn}</div>`);
}
