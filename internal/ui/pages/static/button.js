// A choice as a button.

import { emblem, make } from "./dom.js";
import { lands } from "./finger.js";

/**
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 * @param {...(Node | string)} content
 */
export function bareButton(choice, choose, ...content) {
  const element = make(
    "button",
    { disabled: !choice.command, onclick: (event) => lands(event) && choose(choice) },
    ...content,
  );
  element.dataset.name = choice.name ?? choice.command;
  return element;
}

/**
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
export function button(choice, choose) {
  const element = bareButton(choice, choose, choice.sign ?? choice.label);
  const nightfall = choice.command === "night";
  if (choice.role || nightfall) element.prepend(emblem(choice.role ?? "moon"));
  if (choice.sign) element.ariaLabel = element.title = choice.label;
  if (choice.current) element.ariaCurrent = "true";
  const { role: card, sign, number, small, primary, current } = choice;
  for (const [name, on] of Object.entries({
    card,
    sign,
    number,
    small,
    nightfall,
    primary,
    current,
  }))
    element.classList.toggle(name, !!on);
  return element;
}
