// The studio's forms. A frame sets only a field's default value, so drawing one again leaves what is being typed.

import { html, keyed, nothing } from "../lit.js";
import { hint } from "./controls.js";

/** @import { Page } from "./view.js" */

/** @param {studio.Option} option */
function option({ value, label }) {
  return html`<option value=${value}>${label}</option>`;
}

/** @param {studio.Field} field */
function input({ kind, name, value = "", language, options = [] }) {
  switch (kind) {
    case "name":
      return html`<input name=${name} required maxlength="60" .defaultValue=${value} />`;
    case "words":
      return html`<textarea
        name=${name}
        required
        rows="3"
        lang=${language ?? nothing}
        .defaultValue=${value}
      ></textarea>`;
    case "option":
      return html`<select name=${name}>
        ${options.map(option)}
      </select>`;
  }
}

/**
 * @param {studio.Form} form
 * @param {Page} page
 */
function formView(form, page) {
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    page.submit(form.submit, /** @type {HTMLFormElement} */ (event.target));
  }
  const fields = form.fields ?? [];
  return html`
    ${form.title ? html`<h2>${form.title}</h2>` : nothing} ${hint(form.hint)}
    <form @submit=${submit}>
      ${fields.map((field) => html`<label>${field.label}${input(field)}</label>`)}
      <button ?disabled=${page.recording !== undefined}>${form.submit.label}</button>
    </form>
  `;
}

/**
 * @param {string} key what the forms are about. When that changes, they start afresh.
 * @param {studio.Form[] | undefined} list
 * @param {Page} page
 */
export function forms(key, list, page) {
  return (list ?? []).map((form) => keyed(key, formView(form, page)));
}
