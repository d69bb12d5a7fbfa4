// The cards to find, and the steps of the deal as a diagram.

import { cardArt, cardBack } from "../art.js";
import { paragraphs } from "../common/wording.js";
import { cssVariables } from "../css-variables.js";
import { html, nothing } from "../lit.js";
import { countedCard } from "./cards.js";
import { emblem } from "./emblem.js";

/** @param {menu.Pile} pile */
const pile = ({ heading, cards }) => html`
  <section class="pile">
    <h2>${heading}</h2>
    <ul>
      ${cards?.map((stack) => countedCard(stack, stack.copies))}
    </ul>
  </section>
`;

/**
 * Cards that lie face down, each with its share of the way along or round.
 * @param {number} count
 */
function backs(count) {
  return Array.from({ length: count }, (_, place) => {
    const share = cssVariables({ share: place / count });
    return html`<img alt="" src=${cardBack} ${share} />`;
  });
}

/** @type {Record<menu.DealMove, (cards: number) => unknown>} */
const diagrams = {
  aside: () => html`${backs(3)}<img class="killer" alt="" src=${cardArt("killer")} />`,
  centre: (cards) => html`${backs(cards)}${emblem("skull")}`,
  players: (cards) => html`${backs(cards)}<b>${cards}</b>`,
};

/** @param {menu.DealStep} step */
const step = ({ move, cards, text }) => html`
  <li>
    <div class="diagram ${move}" aria-hidden="true">${diagrams[move](cards)}</div>
    <p>${text}</p>
  </li>
`;

/** @param {menu.Deal} deal */
export function deal({ piles, steps, notes }) {
  const diagram = html`<ol class="steps">
    ${steps?.map(step)}
  </ol>`;
  return html`
    ${piles ? html`<div class="piles">${piles.map(pile)}</div>` : nothing}
    ${steps ? diagram : nothing}
    ${notes ? html`<div class="deal-notes">${paragraphs(notes)}</div>` : nothing}
  `;
}
