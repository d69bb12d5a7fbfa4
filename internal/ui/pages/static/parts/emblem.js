// The drawings of roles and signs. They are part of the page, since iOS 15 fetches the file of
// an SVG <use> past the service worker, and so has none offline.

import { html, svg } from "../lit.js";

/**
 * Lines on a 48-unit grid. They take their stroke from the page.
 * @type {Map<string, import("../lit.js").TemplateResult>}
 */
// prettier-ignore
const drawings = new Map([
  ["killer", svg`<path d="M19 17v15l5 13 5-13V17M24 21v13M12 17h24M12 14v6M36 14v6M21.5 17V9h5v8"/><circle cx="24" cy="6" r="3"/>`],
  ["lawyer", svg`<path d="M24 7v34M15 42h18M9 14l30-3M9 14 3 29h12zM39 11l-6 15h12zM3 29a6 5 0 0 0 12 0M33 26a6 5 0 0 0 12 0"/>`],
  ["detective", svg`<circle cx="20" cy="20" r="14"/><path d="m30 30 4 4M33 37l4-4 7 7-4 4zM11 20a9 9 0 0 1 9-9"/>`],
  ["thief", svg`<path d="M3 16c7-3 14-2 21 1 7-3 14-4 21-1 0 11-4 17-11 17-5 0-7-5-10-5s-5 5-10 5C7 33 3 27 3 16z"/><path d="M10 22c3-2 7-1 9 2-3 3-7 2-9-2zM38 22c-3-2-7-1-9 2 3 3 7 2 9-2z"/>`],
  ["gang-leader", svg`<path d="m12 28 3-16c1-3 5-1 9 0 4-1 8-3 9 0l3 16M13 23c7 3 15 3 22 0M12 27c-4 0-8 0-9 2 3 6 12 8 21 8s18-2 21-8c-1-2-5-2-9-2-6 5-18 5-24 0z"/>`],
  ["investigator", svg`<path d="M3 26c6-8 13-12 21-12s15 4 21 12c-6 8-13 12-21 12S9 34 3 26zM24 9V4M13 11l-3-4M35 11l3-4"/><circle cx="24" cy="26" r="7"/><circle cx="24" cy="26" r="1.5"/>`],
  ["guest", svg`<circle cx="15" cy="15" r="10"/><circle cx="15" cy="15" r="3"/><path d="m22 22 21 21M33 33l-5 5M39 39l-5 5"/>`],
  ["skull", svg`<path d="M16 42v-7c-5-2-8-7-8-13C8 12 15 6 24 6s16 6 16 16c0 6-3 11-8 13v7zM21 42v-4M27 42v-4M24 29l-2 4h4z"/><circle cx="17.5" cy="23" r="4"/><circle cx="30.5" cy="23" r="4"/>`],
  ["head", svg`<circle cx="24" cy="15" r="9"/><path d="M7 43c1-10 7-15 17-15s16 5 17 15z"/>`],
  ["door", svg`<path d="M12 42V18a12 12 0 0 1 24 0v24M6 42h36M30 27v3"/>`],
  ["candle", svg`<path d="M24 4c4 5 5 7 5 9a5 5 0 0 1-10 0c0-2 1-4 5-9zM24 18v4M18 22h12v18H18zM26 22v6M11 40h26l-3 4H14z"/>`],
  ["book", svg`<path d="M24 12C18 8 11 7 4 8v29c7-1 14 0 20 4 6-4 13-5 20-4V8c-7-1-14 0-20 4zM24 12v29"/>`],
  ["moon", svg`<path d="M22 6a18 18 0 1 0 20 22A15 15 0 0 1 22 6zM35 8v8M31 12h8"/>`],
  ["sun", svg`<path d="M13 32a11 11 0 0 1 22 0M4 32h40M13 39h22M24 9v6M8 16l4 4M40 16l-4 4"/>`],
]);

const plainCard = svg`<rect x="11" y="5" width="26" height="38" rx="3"/><path d="m24 14 7 10-7 10-7-10z"/>`;

/** @param {string} name of a role or a sign. A house role gets a plain card. */
export function emblem(name) {
  const drawing = drawings.get(name) ?? plainCard;
  return html`<svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">${drawing}</svg>`;
}
