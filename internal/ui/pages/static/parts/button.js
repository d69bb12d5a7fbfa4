// One of the game's choices as a button, with its picture.

import { cardArt, placeArt, places, portraitOf } from "../art.js";
import { button } from "../common/button.js";
import { html, nothing } from "../lit.js";
import { emblem } from "./emblem.js";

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
  if (kind === "teach") {
    return emblem("book");
  }
  return kind === "night" ? emblem("moon") : nothing;
}

/** @param {menu.Choice} choice */
function labelOf(choice) {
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
    nightfall: choice.kind === "night",
    resume: choice.kind === "resume",
    vote: choice.kind === "vote",
    teach: choice.kind === "teach",
    aside: choice.kind === "aside",
    pictured: Boolean(choice.picture),
    short: Boolean(short),
  };
  const spelledOut = choice.sign ? choice.label : undefined;
  const content = [pictureOf(choice), labelOf(choice)];
  return button(choice, () => view.actions.choose(choice), { content, classes, name, spelledOut });
}

/**
 * @param {View} view
 * @returns {import("../common/button.js").Draw<menu.Choice>}
 */
export const buttonsOf = (view) => (choice) => choiceButton(view, choice);
