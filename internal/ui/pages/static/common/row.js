// One line of a list, with its own things to do.

import { html, nothing } from "../lit.js";
import { emblem } from "../parts/emblem.js";

/** @import { Draw } from "./button.js" */

/**
 * While it is dragged, a slider shows the value under its thumb, which the host has yet to hear of.
 * @template {screen.Choice} C
 * @param {screen.Row<C>} row
 * @param {(choice: C) => void} choose
 */
function slider(row, choose) {
  const steps = row.actions ?? [];
  /** @param {Event} event */
  const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);
  /** @param {Event} event */
  const preview = (event) => {
    const input = inputOf(event);
    const output = /** @type {HTMLOutputElement} */ (input.previousElementSibling);
    output.value = steps[input.valueAsNumber].label;
    input.ariaValueText = output.value;
  };
  /** @param {Event} event */
  const settle = (event) => choose(steps[inputOf(event).valueAsNumber]);
  return html`
    <output .value=${row.value}></output>
    <input
      type="range"
      min="0"
      max=${steps.length - 1}
      aria-label=${row.label}
      aria-valuetext=${row.value}
      .value=${String(steps.findIndex((step) => step.current))}
      @input=${preview}
      @change=${settle}
    />
  `;
}

/**
 * @template {screen.Choice} C
 * @param {screen.Row<C>} row
 * @param {Draw<C>} draw
 * @param {(choice: C) => void} choose
 */
function controlsOf(row, draw, choose) {
  if (row.kind === "slider") {
    return slider(row, choose);
  }
  const buttons = (row.actions ?? []).map((choice) => draw(choice));
  if (row.kind === "switch") {
    return html`<div>${buttons}</div>`;
  }
  if (row.value) {
    const [less, ...more] = buttons;
    return html`${less}<output>${row.value}</output>${more}`;
  }
  return buttons;
}

/**
 * @template {screen.Choice} C
 * @param {screen.Row<C>} row
 * @param {Draw<C>} draw
 * @param {(choice: C) => void} choose
 */
export function oneRow(row, draw, choose) {
  return html`
    <div
      class="row ${row.kind ?? "bar"}"
      role=${row.label ? "group" : nothing}
      aria-label=${row.label || nothing}
    >
      ${row.role ? emblem(row.role) : nothing}
      ${row.label ? html`<bdi>${row.label}</bdi>` : nothing} ${controlsOf(row, draw, choose)}
    </div>
  `;
}
