// What the page says by itself, in the table's language. The host sends the words, from its own catalogue.

const store = `${location.pathname} menus`;

/** @type {Menus} */
let menus = { tag: "en" };

/** The markup's own words, as they were written. */
const labelled = [...document.querySelectorAll("[aria-label]")].map((element) => ({
  element,
  english: element.getAttribute("aria-label") ?? "",
}));
const worded = [...document.querySelectorAll("[data-say]")].map((element) => ({
  element,
  english: element.textContent ?? "",
}));

export const language = () => menus.tag;

/**
 * @param {string} format with a %s for each argument, or %[2]s where the order differs
 * @param {...(string | number)} args
 */
export function say(format, ...args) {
  let next = 0;
  const words = menus.words?.[format];
  return (typeof words === "string" ? words : format).replace(/%(?:\[(\d)\])?s/g, (verb, place) =>
    String(args[place ? place - 1 : next++] ?? verb),
  );
}

/**
 * Changes to these menus, and reports whether they are another language's.
 * @param {Menus | undefined} next
 */
export function speak(next) {
  if (!next) return false;
  const changed = next.tag !== menus.tag;
  menus = next;
  if (!changed) return false;
  document.documentElement.lang = next.tag;
  for (const { element, english } of labelled) element.setAttribute("aria-label", say(english));
  for (const { element, english } of worded) element.textContent = say(english);
  try {
    localStorage.setItem(store, JSON.stringify(next));
  } catch {
    // the next visit starts in English, until the host answers
  }
  return true;
}

try {
  speak(JSON.parse(localStorage.getItem(store) ?? "null"));
} catch {
  // where storage is forbidden
}
