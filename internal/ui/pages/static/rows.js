// Draws the rows of a question that is a list or a form.

import { button } from "./button.js";
import { emblem, make } from "./dom.js";

/**
 * @param {Row} row
 * @param {(choice: Choice) => void} choose
 */
function slider(row, choose) {
  const shown = make("output", {}, row.value);
  const value = String(row.actions.findIndex((c) => c.current));
  const input = Object.assign(document.createElement("input"), {
    type: "range",
    min: "0",
    max: String(row.actions.length - 1),
    value,
  });
  input.ariaLabel = input.dataset.name = row.label;
  input.ariaValueText = row.value;
  input.oninput = () =>
    (shown.value = input.ariaValueText = row.actions[input.valueAsNumber].label);
  input.onchange = () => choose(row.actions[input.valueAsNumber]);
  return [shown, input];
}

/**
 * @param {Row} row
 * @param {(choice: Choice) => void} choose
 */
export function drawRow(row, choose) {
  const element = make("div", { className: `row ${row.kind}` });
  if (row.role) element.append(emblem(row.role));
  if (row.label) {
    element.append(make("bdi", {}, row.label));
    element.setAttribute("role", "group");
    element.ariaLabel = row.label;
  }
  const buttons = row.kind === "slider" ? [] : row.actions.map((c) => button(c, choose));
  if (row.kind === "slider") element.append(...slider(row, choose));
  else if (row.kind === "switch") element.append(make("div", {}, ...buttons));
  else if (row.value)
    element.append(buttons[0], make("output", {}, row.value), ...buttons.slice(1));
  else element.append(...buttons);
  return element;
}
