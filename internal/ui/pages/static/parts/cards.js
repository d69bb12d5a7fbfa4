// The roles in play.

import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { emblem } from "./emblem.js";

/** @param {Frame} frame */
export function roleReference({ roles, language }) {
  /** @param {session.RoleCard} role */
  const entry = (role) => html`
    <li class=${role.copies && !role.unseen ? "gone" : nothing}>
      ${emblem(role.id)}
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

/** @param {session.RoleCard[]} roles */
function faceDown(roles) {
  /** @param {session.RoleCard} role */
  const entry = ({ id, name, unseen }) =>
    html`<li>${emblem(id)}${unseen > 1 ? `${name} ×${unseen}` : name}</li>`;
  return html`
    <h2>${say("Face down")}</h2>
    <ul>
      ${roles.map(entry)}
    </ul>
  `;
}

/**
 * The table's page has room for the whole reference; the moderator's lists what is face down.
 * @param {View} view
 */
export function cards({ frame }) {
  const unseen = frame.roles?.filter((role) => role.unseen) ?? [];
  if (frame.moderator && unseen.length === 0) {
    return nothing;
  }
  return html`
    <section id="cards" aria-label=${say("Cards still face down")}>
      ${frame.moderator ? faceDown(unseen) : roleReference(frame)}
    </section>
  `;
}
