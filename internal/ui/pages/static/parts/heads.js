// The players of a game without names.

import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { choiceButton } from "./button.js";
import { emblem } from "./emblem.js";

/**
 * @param {View} view
 * @param {session.Heads} count
 */
export function heads(view, { players, alive, skull, text }) {
  const [fewer, more] = (view.frame.question.choices ?? [])
    .filter((choice) => choice.kind === "recount")
    .map((choice) => choiceButton(view, choice));
  /** @param {number} place */
  const head = (place) => {
    const isVictim = skull && place === alive;
    return html`<i class=${place < alive ? nothing : "out"}
      >${emblem(isVictim ? "skull" : "head")}</i
    >`;
  };
  return html`
    <section id="heads" aria-label=${say("The table")}>
      ${fewer}
      <div>
        <span aria-hidden="true"
          >${Array.from({ length: players }, (_, place) => head(place))}</span
        >
        <p>${text}</p>
      </div>
      ${more}
    </section>
  `;
}
