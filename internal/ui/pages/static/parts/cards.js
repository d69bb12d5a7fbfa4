// The roles in play.

import { cardArt } from "../art.js";
import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { choiceButton } from "./button.js";

/** @param {Frame} frame */
export function roleReference({ roles, language }) {
  /** @param {session.RoleCard} role */
  const entry = (role) => html`
    <li class=${role.copies && !role.unseen ? "gone" : nothing}>
      <img alt="" src=${cardArt(role.id)} />
      <div>
        <dfn><span lang=${language}>${role.name}</span><small>${role.left}</small></dfn>
        <p>${role.explained}</p>
      </div>
    </li>
  `;
  return html`<ul class="roles">
    ${roles?.map(entry)}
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

/**
 * Without names, each card is a button that ticks it off.
 * @param {View} view
 */
export function faceDown(view) {
  const { roles, question } = view.frame;
  const ticks = question.choices?.filter((choice) => choice.kind === "tick") ?? [];
  if (ticks.length > 0) {
    const buttons = repeat(
      ticks,
      (choice) => choice.role,
      (choice) => choiceButton(view, choice),
    );
    return html`
      <section id="ticks" aria-labelledby="ticks-title">
        <h2 id="ticks-title">${question.parts.prompt}</h2>
        <div class="tiles">${buttons}</div>
      </section>
    `;
  }
  const unseen = roles?.filter((role) => role.unseen) ?? [];
  return html`
    <section id="cards" aria-label=${say("Cards still face down")}>
      <h2>${say("Face down")}</h2>
      <ul>
        ${unseen.map((role) => countedCard(role, role.unseen))}
      </ul>
    </section>
  `;
}
