// A choice as a button.

import { cardArt, placeArt, places, portraitOf } from "../art.js";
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
function pictureOf({ role, kind, picture }) {
  if (role) {
    return html`<img alt="" src=${cardArt(role)} />`;
  }
  if (picture?.of === "narrator") {
    return html`<img class="portrait" alt="" src=${portraitOf(picture.name)} />`;
  }
  if (picture && places.includes(picture.name)) {
    return html`<img class="place" alt="" src=${placeArt(picture.name)} />`;
  }
  return kind === "night" ? emblem("moon") : nothing;
}

/**
 * A card that can be ticked off shows its name, and how many are left.
 * @param {View} view
 * @param {menu.Choice} choice
 */
function tickLabel({ frame }, { label, role }) {
  const card = frame.roles?.find(({ id }) => id === role);
  const left = card && card.copies > 1 ? html`<b>${card.unseen}</b>` : nothing;
  return html`<span class="unseen">${label}</span>
    <span aria-hidden="true">${card?.name}</span>${left}`;
}

/**
 * @param {View} view
 * @param {menu.Choice} choice
 */
function labelOf(view, choice) {
  if (choice.kind === "tick") {
    return tickLabel(view, choice);
  }
  if (choice.number) {
    const [before, after] = choice.label.split(String(choice.number));
    return html`${before}<b>${choice.number}</b>${after}`;
  }
  return choice.role ? html`<span>${choice.label}</span>` : (choice.sign ?? choice.label);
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
    vote: choice.kind === "vote",
    aside: choice.kind === "aside",
    pictured: Boolean(choice.picture),
    short: Boolean(short),
  };
  const spelledOut = choice.sign ? choice.label : nothing;
  const content = [pictureOf(choice), labelOf(view, choice)];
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
