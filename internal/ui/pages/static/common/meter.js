// How loud the microphone is.

import { html } from "../lit.js";

/** The lowest level that the meter shows, in decibels. */
const silence = -60;

/**
 * @param {{level: number, seconds: number}} recording
 * @param {string} label
 */
export function meter({ level, seconds }, label) {
  return html`<meter
    aria-label=${label}
    min=${silence}
    max="0"
    low="-30"
    high="-3"
    optimum="-12"
    value=${Math.max(level, silence)}
    data-seconds=${Math.floor(seconds)}
  ></meter>`;
}
