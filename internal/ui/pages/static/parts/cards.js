// The roles in play.

import { cardArt, cardBack } from "../art.js";
import { classMap, html, nothing } from "../lit.js";
import { say } from "../words.js";

/**
 * @param {Frame} frame
 * @param {string} [only] the id of the one role that is wanted
 */
export function roleReference({ roles, language, moderator }, only) {
  const wanted = roles?.filter(({ id }) => !only || id === only);
  const hasRoomForTips = only || moderator; // a TV cannot be scrolled
  /** @param {session.RoleCard} role */
  const entry = (role) => html`
    <li class=${role.copies && !role.unseen ? "gone" : nothing}>
      <img alt="" src=${cardArt(role.id)} />
      <div>
        <dfn><span lang=${language}>${role.name}</span><small>${role.left}</small></dfn>
        <p>${role.explained}</p>
        ${only ? html`<p>${say("If banished: %s.", role.ifBanished)}</p>` : nothing}
        ${hasRoomForTips ? html`<p class="tip">${role.tip}</p>` : nothing}
      </div>
    </li>
  `;
  return html`<ul class=${classMap({ roles: true, one: Boolean(only) })}>
    ${wanted?.map(entry)}
  </ul>`;
}

/**
 * A card's picture, with its name and how many there are.
 * @param {{id: string, name: string}} role
 * @param {number} count
 */
export function countedCard({ id, name }, count) {
  return html`
    <li>
      <img alt="" src=${cardArt(id)} />
      <span>${name}</span>
      ${count > 1 ? html`<b>×${count}</b>` : nothing}
    </li>
  `;
}

/** @param {View} view */
export function faceDown({ frame }) {
  const unseen = frame.roles?.filter((role) => role.unseen) ?? [];
  return html`
    <section id="cards" aria-label=${say("Cards still face down")}>
      <h2>${say("Face down")}</h2>
      <ul>
        ${unseen.map((role) => countedCard(role, role.unseen))}
      </ul>
    </section>
  `;
}

/**
 * The cards that the table is arguing about. Touching one says what it does.
 * @param {View} view
 */
export function cardsToTouch({ frame, actions }) {
  /** @param {session.RoleCard} role */
  function tile({ id, name, unseen, contested }) {
    const classes = classMap({ card: true, contested: Boolean(contested) });
    // prettier-ignore
    return html`<button class=${classes} @click=${() => actions.showRoles(id)}
      ><img alt="" src=${cardArt(id)} /><span>${name}</span>
      ${contested ? html`<em>${contested}</em>` : nothing}
      ${unseen > 1 && !contested ? html`<b>×${unseen}</b>` : nothing}
    </button>`;
  }
  const inQuestion = frame.roles?.filter((role) => role.unseen || role.contested) ?? [];
  const back = html`<img alt="" src=${cardBack} />`;
  return html`
    <section id="hidden-cards" class="tiles" aria-label=${say("Cards still face down")}>
      ${inQuestion.map(tile)}
      <p id="in-centre"><i>${back}${back}${back}</i>${say("3 of these lie in the centre")}</p>
    </section>
  `;
}
