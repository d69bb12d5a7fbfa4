// The card that has just been shown. It turns over in its own place, so it is never in the way of a tap.

import { cardArt, cardBack } from "../art.js";
import { html, keyed, nothing } from "../lit.js";
import { emblem } from "./emblem.js";

/**
 * @param {game.TurnedCard} card
 * @param {string} language of its name
 */
export function turnedCard({ role, name, whose, means, seq }, language) {
  const whole = html`
    <figure id="turned">
      <div class="sides">
        <img class="back" alt="" src=${cardBack} />
        <img class="face" alt="" src=${cardArt(role)} />
      </div>
      <figcaption>
        <small>${whose}</small>
        <strong lang=${language}>${name}</strong>
        <p>${means}</p>
      </figcaption>
    </figure>
  `;
  return keyed(seq, whole);
}

/** @param {menu.Question} question */
export const asksForCard = ({ id }) => id === "card" || id === "victims-card";

/** @param {boolean} isVictims */
export const awaitedCard = (isVictims) => html`
  <div id="turned">
    <div class="sides"><img alt="" src=${cardBack} />${isVictims ? emblem("skull") : nothing}</div>
  </div>
`;

/**
 * While another card is asked for, the last one is only news.
 * @param {Frame} frame
 */
export function lastCard({ turned, question }) {
  if (!turned || !asksForCard(question)) {
    return nothing;
  }
  return html`
    <p id="last-card">
      <img alt="" src=${cardArt(turned.role)} />
      <span>${turned.whose}: <b>${turned.name}</b>. ${turned.means}</span>
    </p>
  `;
}
