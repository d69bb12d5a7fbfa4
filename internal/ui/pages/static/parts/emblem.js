// The pictures in emblems.svg.

import { html } from "../lit.js";

const file = new URL("../emblems.svg", import.meta.url).pathname;

const roles = ["killer", "lawyer", "detective", "thief", "gang-leader", "investigator", "guest"];
const signs = ["skull", "door", "candle", "moon", "sun"];

/** @param {string} name of a role or a sign. A house role gets a plain card. */
export function emblem(name) {
  const drawn = roles.includes(name) || signs.includes(name) ? name : "house";
  return html`<svg class="emblem" aria-hidden="true"><use href="${file}#${drawn}" /></svg>`;
}

export const mansion = () => html`
  <div id="hall" aria-hidden="true">
    <svg viewBox="0 0 240 130"><use href="${file}#mansion" /></svg>
  </div>
`;
