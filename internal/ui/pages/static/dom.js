// Builds the page from nodes and text, never from markup, so a name cannot become HTML.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const drawn =
  "killer lawyer detective thief gang-leader investigator guest skull door candle moon sun".split(
    " ",
  );

/** @param {string} name A house role gets a plain card. */
export function emblem(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute(
    "href",
    `${new URL("emblems.svg", import.meta.url).pathname}#${drawn.includes(name) ? name : "house"}`,
  );
  svg.setAttribute("class", "emblem");
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @type {Map<string, string>} */
const shown = new Map();

/** Has everything built afresh, as when the language changes. */
export const forgetDrawn = () => shown.clear();

/**
 * Rebuilds an element only when what it shows has changed, which keeps focus and typing.
 * @param {string} id
 * @param {unknown} inputs
 * @param {() => (Node | string)[]} build
 */
export function fill(id, inputs, build) {
  const key = JSON.stringify(inputs ?? null);
  if (shown.get(id) === key) return false;
  shown.set(id, key);
  byId(id).replaceChildren(...build());
  return true;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  return fill(id, text, () => [text]);
}

/**
 * Shows a message, or hides its box when there is none.
 * @param {string} id
 * @param {string} text
 */
export function tell(id, text) {
  write(id, text);
  byId(id).hidden = !text;
}

/**
 * @param {string} title
 * @param {...Node} content
 */
export function openSheet(title, ...content) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  write("sheet-title", title);
  byId("sheet-body").replaceChildren(...content);
  if (!sheet.open) sheet.showModal();
}

/**
 * Puts a file among the device's downloads.
 * @param {string} href
 * @param {string} download its name
 */
export const save = (href, download) => make("a", { href, download }).click();

/** In seconds. It is the wall clock, since the other one stops while a phone sleeps. */
export const now = () => Date.now() / 1000;
