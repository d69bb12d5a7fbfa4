// A choice as a button.

import { classMap, html, nothing } from "../lit.js";
import { counts } from "../tap-guard.js";

/**
 * How one kind of screen draws its choices.
 * @template C
 * @typedef {(choice: C) => unknown} Draw
 */

/**
 * @typedef {object} Look
 * @property {unknown} [content] in place of the label
 * @property {Record<string, boolean>} [classes]
 * @property {string} [name] that it is guarded by, against a tap that was meant for another
 * @property {string} [spelledOut] what the content stands for, if it is only a sign
 * @property {string} [about] the id of what it belongs to
 */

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
 * @param {screen.Choice} choice
 * @param {(() => void) | undefined} choose with none, it submits its form
 * @param {Look} look
 */
export function button(choice, choose, look = {}) {
  const { primary = false, quiet = false, current = false } = choice;
  const { content = choice.label, classes, name, spelledOut, about } = look;
  // The label must start at once, for whatever finds a button by its text.
  // prettier-ignore
  return html`<button
    type=${choose ? "button" : "submit"}
    class=${classMap({ primary, quiet, current, ...classes })}
    data-name=${name ?? nothing}
    aria-label=${spelledOut ?? nothing}
    title=${spelledOut ?? nothing}
    aria-describedby=${about ?? nothing}
    aria-current=${current ? "true" : nothing}
    ?disabled=${choice.disabled}
    @click=${choose && name ? guarded(choose) : choose}
  >${content}</button>`;
}
