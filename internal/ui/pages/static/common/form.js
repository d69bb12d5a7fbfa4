// A form, with its fields and its button.

import { html, live, nothing } from "../lit.js";
import { button } from "./button.js";

/**
 * @typedef {object} Filling how a page keeps what is in a form
 * @property {(field: screen.Field) => string} read
 * @property {(field: screen.Field, value: string) => void} type
 * @property {(fields: Record<string, string>) => void} submit
 * @property {boolean} [disabled]
 */

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * Enter sends a list, as it does a line. While a tap is on its way, it begins a row instead.
 * @param {InputEvent} event
 */
function submitOnEnter(event) {
  if (event.inputType === "insertLineBreak" && !document.body.ariaBusy) {
    event.preventDefault();
    inputOf(event).form?.querySelector("button")?.click();
  }
}

/** A pasted list scrolls past so many rows. */
const mostRows = 6;

/**
 * @param {screen.Field} field
 * @param {Filling} filling
 */
function control(field, { read, type, disabled }) {
  const { kind, name, language, optional, options = [] } = field;
  const value = read(field);
  /** @param {Event} event */
  const typed = (event) => type(field, inputOf(event).value);
  /** @param {screen.Option} o */
  const option = (o) =>
    html`<option value=${o.value} ?selected=${o.value === value}>${o.label}</option>`;
  switch (kind) {
    case "line":
      return html`<input
        id="field"
        name=${name}
        required
        autocomplete="off"
        spellcheck="false"
        ?disabled=${disabled}
        .value=${live(value)}
        @input=${typed}
      />`;
    case "list":
      return html`<textarea
        id="field"
        name=${name}
        required
        rows=${Math.min(value.split("\n").length, mostRows)}
        enterkeyhint="enter"
        autocomplete="off"
        spellcheck="false"
        ?disabled=${disabled}
        .value=${live(value)}
        @input=${typed}
        @beforeinput=${submitOnEnter}
      ></textarea>`;
    case "name":
      return html`<input
        name=${name}
        required
        maxlength="60"
        autocomplete="off"
        ?disabled=${disabled}
        .value=${live(value)}
        @input=${typed}
      />`;
    case "words":
      return html`<textarea
        name=${name}
        ?required=${!optional}
        rows="3"
        maxlength="1000"
        lang=${language ?? nothing}
        ?disabled=${disabled}
        .value=${live(value)}
        @input=${typed}
      ></textarea>`;
    case "option":
      return html`<select name=${name} ?disabled=${disabled} @input=${typed}>
        ${options.map(option)}
      </select>`;
  }
}

/**
 * @param {screen.Form<screen.Choice>} form
 * @param {Filling} filling
 */
export function form({ title, hint, fields, submit }, filling) {
  /** @param {SubmitEvent} event */
  function submitted(event) {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    filling.submit(/** @type {Record<string, string>} */ (Object.fromEntries(data)));
  }
  /** @param {screen.Field} field */
  function labelled(field) {
    const other = fields?.find(({ name }) => name === field.if?.field);
    if (other && !field.if?.values?.includes(filling.read(other))) {
      return nothing;
    }
    return html`<label>${field.label}${control(field, filling)}</label>`;
  }
  return html`
    ${title ? html`<h2>${title}</h2>` : nothing}
    ${hint ? html`<p class="hint">${hint}</p>` : nothing}
    <form @submit=${submitted}>
      ${fields?.map(labelled)} ${button({ ...submit, disabled: filling.disabled }, undefined)}
    </form>
  `;
}
