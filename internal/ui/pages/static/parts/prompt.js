// The question's own words, and why the last tap failed.

import { failure } from "../common/notices.js";
import { wording } from "../common/wording.js";
import { html } from "../lit.js";
import { buttonsOf } from "./button.js";
import { lastCard } from "./turned-card.js";

/** @param {View} view */
export function prompt(view) {
  return html`
    <section id="prompt">
      ${lastCard(view.frame)} ${wording(view.frame.question, buttonsOf(view))}
      ${failure(view.problem, "problem")}
    </section>
  `;
}
