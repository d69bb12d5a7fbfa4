// What is in the studio's fields. Until the host has it, it outlives a change of screen and the tab.

import { keptOnDevice } from "../drafts.js";

const storageKey = "studio typed";

/**
 * @typedef {object} Typed
 * @property {string} value
 * @property {string[]} over what the field had, and then the last that was sent of it
 * @property {boolean} [isSaved]
 */

/** @returns {Record<string, Typed | undefined>} that of every tab, open or closed */
const stored = () => keptOnDevice(storageKey) ?? {};

/** This tab's, which another's typing must not change under it. */
const typed = stored();

/**
 * @param {string} key a question's
 * @param {screen.Field} field
 */
const nameOf = (key, field) => `${key} ${field.name}`;

/** The name of a take's words has its draft and the take. */
const takesName = /^take\/(.+)\/([^/]+)\/\/\/\{ *\} words$/;

/**
 * @param {string} key
 * @param {screen.Field} field
 */
function typedIn(key, field) {
  const found = typed[nameOf(key, field)];
  return found?.over.includes(field.value ?? "") ? found : undefined;
}

/**
 * @param {string} name
 * @param {Typed | undefined} what
 */
function keep(name, what) {
  typed[name] = what;
  keptOnDevice(storageKey, { ...stored(), [name]: what?.isSaved ? undefined : what });
}

/**
 * @param {string} key
 * @param {screen.Field} field
 */
export const valueOf = (key, field) => typedIn(key, field)?.value ?? field.value ?? "";

/**
 * @param {string} key
 * @param {screen.Field} field
 * @param {string} value
 */
export function noteTyped(key, field, value) {
  keep(nameOf(key, field), { value, over: typedIn(key, field)?.over ?? [field.value ?? ""] });
}

/**
 * @param {string} key
 * @param {screen.Form<studio.Choice>} form
 */
export function forgetTyped(key, form) {
  for (const field of form.fields ?? []) {
    keep(nameOf(key, field), undefined);
  }
}

/** For a new frame, which has the saved words itself. */
export function forgetSaved() {
  for (const [name, found] of Object.entries(typed)) {
    if (found?.isSaved) {
      typed[name] = undefined;
    }
  }
}

/**
 * What has been typed for the take that a question is about.
 * @param {studio.Question | undefined} question
 */
function typedForTake(question) {
  const form = question?.forms?.find(({ id }) => id);
  const field = form?.fields?.[0];
  if (!question || !form?.id || !field) {
    return undefined;
  }
  const found = typedIn(question.parts.key, field);
  if (!found) {
    return undefined;
  }
  const drawn = field.value ?? "";
  const words = found.value.trim() ? found.value : drawn; // or an emptied field would leave its last letter saved
  return { ...found, words, drawn, take: form.id, name: nameOf(question.parts.key, field) };
}

/**
 * A take's new words, which go with whatever is tapped next.
 * @param {studio.Question | undefined} question
 * @returns {studio.Typed | undefined}
 */
export function typedWords(question) {
  const found = typedForTake(question);
  return found && { take: found.take, words: found.words, over: found.over };
}

/**
 * The same, unless the host has them.
 * @param {studio.Question | undefined} question
 */
export const unsavedWords = (question) =>
  typedForTake(question)?.isSaved ? undefined : typedWords(question);

/**
 * Comes before they are sent, since the answer may never arrive.
 * @param {studio.Question | undefined} question
 * @param {studio.Typed} sent
 */
export function noteSent(question, sent) {
  const found = typedForTake(question);
  if (found?.take === sent.take) {
    const over = [found.drawn, ...found.over.slice(-1), sent.words];
    keep(found.name, { value: found.value, over });
  }
}

/**
 * @param {studio.Question | undefined} question
 * @param {studio.Typed} sent
 */
export function noteSaved(question, sent) {
  const found = typedForTake(question);
  if (found?.take === sent.take && found.words === sent.words) {
    keep(found.name, { value: found.value, over: found.over, isSaved: true });
  }
}

/** The words for takes that a page was closed on, each as a tap and what to do once that is answered. */
export function leftWords() {
  return Object.entries(stored()).flatMap(([name, found]) => {
    const [, draft, take] = takesName.exec(name) ?? [];
    if (!take || !found?.value.trim()) {
      return [];
    }
    const words = { take, words: found.value, over: found.over, left: true };
    /** @type {studio.Tap} */
    const tap = { do: "keep-typed", draft, typed: words };
    return [{ tap, forget: () => keep(name, undefined) }];
  });
}
