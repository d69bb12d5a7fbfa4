// Passes a character sheet between tables, as text or as a link.

import { make } from "./dom.js";
import { say } from "./words.js";

/** The sheet in this page's address, which is then dropped from it. */
export function offeredSheet() {
  const address = new URL(location.href);
  const sheet = address.searchParams.get("sheet");
  address.searchParams.delete("sheet");
  if (sheet) history.replaceState(history.state, "", address);
  return sheet;
}

/**
 * @param {string} label
 * @param {string} text
 */
function copier(label, text) {
  const box = Object.assign(document.createElement("textarea"), {
    readOnly: true,
    value: text,
    rows: 4,
    onfocus: () => box.select(),
  });
  const copy = make("button", {}, say("Copy"));
  copy.onclick = async () => {
    box.select();
    if (!navigator.clipboard) return; // a page over plain HTTP has none, and the text is selected
    await navigator.clipboard.writeText(text);
    copy.textContent = say("Copied");
  };
  return make("div", { className: "share" }, make("label", {}, label, box), copy);
}

/**
 * @param {string} sheet
 * @param {boolean} linkable whether another table could reach this page
 */
export function sharing(sheet, linkable) {
  const link = new URL(`?sheet=${sheet}`, location.href).href;
  return [copier(say("As text"), sheet), ...(linkable ? [copier(say("As a link"), link)] : [])];
}
