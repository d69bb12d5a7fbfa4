// A choice as a button.

import { classMap, html, nothing } from "../lit.js";
import { counts } from "../tap-guard.js";
import { emblem } from "./emblem.js";

/**
 * Makes a click's handler, which ignores a tap that was meant for another button.
 * @param {() => void} act
 */
export function guarded(act) {
  return (/** @type {MouseEvent} */ event) => {
    if (counts(event)) {
      act();
    }
  };
}

/**
 * The name that an answer's button is guarded by. The same id may come again in the next question.
 * @param {View} view
 * @param {menu.Choice} choice
 */
export const answerName = ({ frame }, choice) => `${frame.moderator?.asking} ${choice.id}`;

/** @param {menu.Choice} choice */
function pictureOf({ role, kind }) {
  if (role) {
    return emblem(role);
  }
  return kind === "night" ? emblem("moon") : nothing;
}

/**
 * @param {View} view
 * @param {menu.Choice} choice
 * @param {{name?: string, short?: boolean}} options
 */
export function choiceButton(view, choice, { name = answerName(view, choice), short } = {}) {
  const classes = {
    card: Boolean(choice.role),
    sign: Boolean(choice.sign),
    number: Boolean(choice.number),
    small: Boolean(choice.small),
    primary: Boolean(choice.primary),
    current: Boolean(choice.current),
    nightfall: choice.kind === "night",
    resume: choice.kind === "resume",
    short: Boolean(short),
  };
  const spelledOut = choice.sign ? choice.label : nothing;
  const content = [pictureOf(choice), choice.sign ?? choice.label];
  // The label must start at once, for whatever finds a button by its text.
  // prettier-ignore
  return html`<button
    class=${classMap(classes)}
    data-name=${name}
    aria-label=${spelledOut}
    title=${spelledOut}
    aria-current=${choice.current ? "true" : nothing}
    ?disabled=${choice.disabled}
    @click=${guarded(() => view.actions.choose(choice))}
  >${content}</button>`;
}
