// The rows of a question that is a list or a form.

import { html, keyed, nothing, repeat } from "../lit.js";
import { choiceButton } from "./button.js";
import { emblem } from "./emblem.js";

/**
 * While it is dragged, a slider shows the value under its thumb, which the host has yet to hear of.
 * @param {View} view
 * @param {menu.Row} row
 */
function slider(view, row) {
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
  const choose = (event) => view.actions.choose(steps[inputOf(event).valueAsNumber]);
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
      @change=${choose}
    />
  `;
}

/**
 * @param {View} view
 * @param {menu.Row} row
 */
function controlsOf(view, row) {
  if (row.kind === "slider") {
    return slider(view, row);
  }
  const buttons = (row.actions ?? []).map((choice) => choiceButton(view, choice));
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
 * @param {View} view
 * @param {menu.Row} row
 */
function oneRow(view, row) {
  return html`
    <div
      class="row ${row.kind}"
      role=${row.label ? "group" : nothing}
      aria-label=${row.label || nothing}
    >
      ${row.role ? emblem(row.role) : nothing}
      ${row.label ? html`<bdi>${row.label}</bdi>` : nothing} ${controlsOf(view, row)}
    </div>
  `;
}

/** @param {View} view */
export function rows(view) {
  const { question, moderator } = view.frame;
  if (!question.rows) {
    return nothing;
  }
  const drawn = repeat(
    question.rows,
    (row, place) => row.actions?.[0]?.id ?? place,
    (row) => oneRow(view, row),
  );
  return keyed(moderator?.asking, html`<div class="rows">${drawn}</div>`);
}
