// What is in the studio's fields and has not been sent. It outlives a change of screen and the tab.

import { keptOnDevice } from "../drafts.js";

const storageKey = "studio typed";

/** @type {Record<string, Record<string, string>>} By a question's key, and then a field's name. */
const typed = keptOnDevice(storageKey) ?? {};

/**
 * @param {string} key
 * @param {studio.Field} field
 */
export const valueOf = (key, field) => typed[key]?.[field.name] ?? field.value ?? "";

/**
 * @param {string} key
 * @param {string} name
 * @param {string} value
 */
export function noteTyped(key, name, value) {
  typed[key] = { ...typed[key], [name]: value };
  keptOnDevice(storageKey, typed);
}

/**
 * @param {string} key
 * @param {studio.Form} form
 */
export function forgetTyped(key, form) {
  for (const field of form.fields ?? []) {
    delete typed[key]?.[field.name];
  }
  keptOnDevice(storageKey, typed);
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
  const words = typed[question.key]?.[field.name];
  return words?.trim() ? { take: form.take, words } : undefined;
}
