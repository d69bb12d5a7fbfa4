// What the page says by itself, in the table's language.

import translations from "./translations.js";

/** Where the language is kept, for the words that come before the first frame. */
const storageKey = `${location.pathname} language`;

export const language = () => document.documentElement.lang;

/**
 * @param {string} format with a %s for each argument, or %[2]s where the order differs
 * @param {...(string | number)} args
 */
export function say(format, ...args) {
  const words = translations[language()]?.[format] ?? format;
  let used = 0;
  return words.replace(/%(?:\[(\d)\])?s/g, (verb, place) => {
    used += 1;
    return String(args[Number(place ?? used) - 1] ?? verb);
  });
}

/**
 * Changes to a language.
 * @param {string | null} tag
 */
export function speak(tag) {
  if (!tag || tag === language()) {
    return;
  }
  document.documentElement.lang = tag;
  try {
    localStorage.setItem(storageKey, tag);
  } catch {
    // the next visit starts in English, until the host answers
  }
}

try {
  speak(localStorage.getItem(storageKey));
} catch {
  // where storage is forbidden
}
