// What is in the studio's fields and has not been sent. It outlives a change of screen and the tab.

import { keptOnDevice } from "../drafts.js";

const storageKey = "studio typed";

/**
 * @typedef {object} Typed
 * @property {string} value
 * @property {string[]} over what the field had. If it has anything else now, the typing is out of date
 */

/** @type {Record<string, Typed | undefined>} */
let typed = keptOnDevice(storageKey) ?? {};
addEventListener("storage", () => {
  typed = keptOnDevice(storageKey) ?? {}; // another tab has typed
});

/**
 * @param {string} key a question's
 * @param {studio.Field} field
 */
const nameOf = (key, field) => `${key} ${field.name}`;

/**
 * @param {string} key
 * @param {studio.Field} field
 */
function typedIn(key, field) {
  const found = typed[nameOf(key, field)];
  return found?.over.includes(field.value ?? "") ? found : undefined;
}

/**
 * @param {string} key
 * @param {studio.Field} field
 * @param {Typed | undefined} what
 */
function keep(key, field, what) {
  typed[nameOf(key, field)] = what;
  keptOnDevice(storageKey, typed);
}

/**
 * @param {string} key
 * @param {studio.Field} field
 */
export const valueOf = (key, field) => typedIn(key, field)?.value ?? field.value ?? "";

/**
 * @param {string} key
 * @param {studio.Field} field
 * @param {string} value
 */
export function noteTyped(key, field, value) {
  keep(key, field, { value, over: typedIn(key, field)?.over ?? [field.value ?? ""] });
}

/**
 * For words that were saved by a tap which drew no new frame, as Listen does.
 * @param {string} key
 * @param {studio.Form} form
 */
export function noteSaved(key, form) {
  for (const field of form.fields ?? []) {
    const found = typedIn(key, field);
    keep(key, field, found && { ...found, over: [...found.over, found.value.trim()] });
  }
}

/**
 * @param {string} key
 * @param {studio.Form} form
 */
export function forgetTyped(key, form) {
  for (const field of form.fields ?? []) {
    keep(key, field, undefined);
  }
}

/**
 * A take's new words, which go with whatever is tapped next.
 * @param {studio.Question | undefined} question
 * @returns {studio.Typed | undefined}
 */
export function typedWords(question) {
  const form = question?.forms?.find(({ take }) => take);
  const field = form?.fields?.[0];
  if (!question || !form?.take || !field) {
    return undefined;
  }
  // Even words like the field's own are sent: Listen may have saved others since it was drawn.
  const words = typedIn(question.key, field)?.value;
  return words?.trim() ? { take: form.take, words } : undefined;
}
