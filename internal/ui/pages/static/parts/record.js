// What has happened: the evening's score, a game's story, and the regulars' records.

import { cardArt } from "../art.js";
import { paragraphs } from "../common/wording.js";
import { cssVariables } from "../css-variables.js";
import { html, nothing } from "../lit.js";
import { say } from "../words.js";

/** @param {View} view */
export function standings({ frame }) {
  const people = frame.question.parts.standings;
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
    <div id="standings" ${cssVariables({ rows: people.length + 1 })}>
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
export function awards({ frame }) {
  const { awards: lines, champion } = frame.question.parts;
  if (!lines && !champion) {
    return nothing;
  }
  return html`
    <div id="awards">
      ${champion ? html`<p id="champion">${champion}</p>` : nothing} ${paragraphs(lines)}
    </div>
  `;
}

/** @param {View} view */
export function story({ frame }) {
  const told = frame.question.parts.story;
  if (!told) {
    return nothing;
  }
  // A TV cannot scroll, so it sizes the letters by this. Each paragraph wastes about a line.
  const letters = told.join("").length + 60 * told.length;
  const size = cssVariables({ "root-of-letters": Math.sqrt(letters) });
  return html`<div id="story" ${size}>${paragraphs(told)}</div>`;
}

/**
 * @param {string} heading
 * @param {record.Share[] | null} all
 * @param {(id: string) => unknown} pictureOf
 */
function shares(heading, all, pictureOf) {
  /** @param {record.Share} share */
  const line = ({ id, name, wins, games }) =>
    html`<li>${pictureOf(id)}<span>${name}</span><b>${say("%s of %s", wins, games)}</b></li>`;
  if (!all?.length) {
    return nothing;
  }
  return html`
    <h2>${heading}</h2>
    <ul>
      ${all.map(line)}
    </ul>
  `;
}

/** @param {View} view */
export function regular({ frame }) {
  const person = frame.question.parts.regular;
  if (!person) {
    return nothing;
  }
  return html`
    <div id="regular">
      ${shares(say("By side"), person.sides, () => nothing)}
      ${shares(say("By role"), person.roles, (id) => html`<img alt="" src=${cardArt(id)} />`)}
    </div>
  `;
}
