// What has happened: the evening's score, and a game's story.

import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { paragraphs } from "./prompt.js";

/** @param {View} view */
export function standings({ frame }) {
  const people = frame.question.standings;
  if (!people) {
    return nothing;
  }
  const anyUnknown = people.some((person) => person.unknown);
  /** @param {game.Standing} person */
  const line = ({ name, wins, games, unknown }) => html`
    <tr>
      <th scope="row"><bdi>${name}</bdi></th>
      <td>${wins}</td>
      <td>${games}</td>
      ${anyUnknown ? html`<td>${unknown}</td>` : nothing}
    </tr>
  `;
  return html`
    <div id="standings">
      <table>
        <thead>
          <tr>
            <th scope="col">${say("The evening")}</th>
            <th scope="col">${say("Won")}</th>
            <th scope="col">${say("Played")}</th>
            ${anyUnknown ? html`<th scope="col">${say("Unknown")}</th>` : nothing}
          </tr>
        </thead>
        <tbody>
          ${people.map(line)}
        </tbody>
      </table>
    </div>
  `;
}

/** @param {View} view */
export function story({ frame }) {
  const told = frame.question.story;
  return told ? html`<div id="story">${paragraphs(told)}</div>` : nothing;
}
