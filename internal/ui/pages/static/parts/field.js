// The field of a question that takes text.

import { html, live, nothing } from "../lit.js";

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * A field would run a pasted list's lines together, so they are given commas.
 * @param {ClipboardEvent} event
 */
function pasteAsOneLine(event) {
  event.preventDefault();
  const input = inputOf(event);
  const pasted = event.clipboardData?.getData("text") ?? "";
  const line = pasted.trim().replace(/[\r\n\t]+/g, ", ");
  input.setRangeText(line, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.dispatchEvent(new Event("input"));
}

/** @param {View} view */
export function field({ frame, typed, actions }) {
  const { input } = frame.question;
  if (!input) {
    return nothing;
  }
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    actions.answer(String(form.get("text")));
  };
  return html`
    <form @submit=${submit}>
      <label>
        ${input.label}
        <input
          id="field"
          name="text"
          required
          autocomplete="off"
          spellcheck="false"
          .value=${live(typed ?? input.value ?? "")}
          @input=${(/** @type {Event} */ event) => actions.type(inputOf(event).value)}
          @paste=${pasteAsOneLine}
        />
      </label>
      <button>${input.action}</button>
    </form>
  `;
}
