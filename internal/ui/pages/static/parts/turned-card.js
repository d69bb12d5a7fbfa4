// The card that has just been shown. It turns over in its own place, so it is never in the way of a tap.

import { cardArt, cardBack } from "../art.js";
import { html, keyed } from "../lit.js";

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

export const awaitedCard = () => html`
  <div id="turned">
    <div class="sides"><img alt="" src=${cardBack} /></div>
  </div>
`;
