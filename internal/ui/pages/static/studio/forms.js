// The studio's forms, which keep whatever is typed in them.

import { form } from "../common/form.js";
import { keyed } from "../lit.js";
import { isOccupied } from "./controls.js";
import { draw } from "./state.js";
import { noteTyped, valueOf } from "./typed.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function forms(question, page) {
  const { key } = question.parts;
  return question.forms?.map((each) => {
    /** @type {import("../common/form.js").Filling} */
    const filling = {
      read: (field) => valueOf(key, field),
      type(field, value) {
        noteTyped(key, field, value);
        page.saveTyped();
        if (field.kind === "option") {
          draw(); // other fields may go by it
        }
      },
      submit: (fields) => page.submit(each, fields),
      disabled: isOccupied(page),
    };
    return keyed(key, form(each, filling));
  });
}
