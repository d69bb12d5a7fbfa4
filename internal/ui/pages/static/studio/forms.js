// The studio's forms.

import { classMap, html, keyed, live, nothing } from "../lit.js";
import { hint, isOccupied } from "./controls.js";
import { noteTyped, valueOf } from "./typed.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Field} field
 * @param {string} value
 */
function input({ kind, name, language, options = [] }, value) {
  /** @param {studio.Option} o */
  const option = (o) =>
    html`<option value=${o.value} ?selected=${o.value === value}>${o.label}</option>`;
  switch (kind) {
    case "name":
      return html`<input
        name=${name}
        required
        maxlength="60"
        autocomplete="off"
        .value=${live(value)}
      />`;
    case "words":
      return html`<textarea
        name=${name}
        required
        rows="3"
        maxlength="1000"
        lang=${language ?? nothing}
        .value=${live(value)}
      ></textarea>`;
    case "option":
      return html`<select name=${name}>
        ${options.map(option)}
      </select>`;
  }
}

/**
 * @param {string} key
 * @param {studio.Form} form
 * @param {Page} page
 */
function formView(key, form, page) {
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    page.submit(form, /** @type {HTMLFormElement} */ (event.target));
  }
  /** @param {Event} event */
  function note(event) {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    const field = form.fields?.find((each) => each.name === name);
    if (field) {
      noteTyped(key, field, value);
      page.saveTyped();
    }
  }
  /** @param {studio.Field} field */
  const labelled = (field) =>
    html`<label>${field.label}${input(field, valueOf(key, field))}</label>`;
  const { primary = false, label } = form.submit;
  return html`
    ${form.title ? html`<h2>${form.title}</h2>` : nothing} ${hint(form.hint)}
    <form @submit=${submit} @input=${note}>
      <fieldset ?disabled=${isOccupied(page)}>
        ${form.fields?.map(labelled)}
        <button class=${classMap({ primary })}>${label}</button>
      </fieldset>
    </form>
  `;
}

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function forms({ key, forms: list = [] }, page) {
  return list.map((form) => keyed(key, formView(key, form, page)));
}
