// The players round the table. A seat that answers the question is a button.

import { lookOf } from "../art.js";
import { guarded } from "../common/button.js";
import { cssVariables } from "../css-variables.js";
import { classMap, html, nothing } from "../lit.js";
import { say } from "../words.js";
import { answerName } from "./button.js";
import { emblem } from "./emblem.js";
import { heads } from "./heads.js";
import {
  mostDownTwoSides,
  mostOnAnOval,
  uprightPlace,
  uprightRows,
  widePlace,
} from "./seat-places.js";
import { timer } from "./timer.js";

/** @type {Partial<Record<rules.Phase, string>>} */
const skies = { night: "moon", dawn: "sun", victim: "skull" };

/** @param {game.PlayerView} player */
function badge({ card, secret, alive, fate }) {
  const role = card ?? secret;
  if (role) {
    return emblem(lookOf(role) ?? role);
  }
  if (alive) {
    return nothing;
  }
  return emblem(fate === "murdered" ? "skull" : "door");
}

/**
 * @param {Frame} frame
 * @param {game.PlayerView} player
 * @param {number} index
 */
function seatContent(frame, player, index) {
  const words = frame.seats?.[index];
  const name = words?.name ?? player.name;
  const mark = frame.question.parts.marks?.[index];
  const card = frame.roles?.find((role) => role.id === (player.card ?? player.secret));
  const claim = mark ? undefined : words?.claim;
  const notes = [card?.name ?? words?.fate, player.note && "✎", mark?.points].filter(Boolean);
  const signs = [badge(player), mark?.votes ? html`<b>${mark.votes}</b>` : nothing];
  return [
    html`<bdi ${cssVariables({ letters: name.length })}>${name}</bdi> `,
    html`<small>${signs}<span>${notes.join(" ")}</span></small> `,
    card && words?.fate ? html`<span class="unseen">${words.fate}</span>` : nothing,
    claim ? html`<small class="claim">${claim}</small>` : nothing,
  ];
}

/**
 * @param {View} view
 * @param {game.PlayerView} player
 * @param {number} index
 */
function seat(view, player, index) {
  const { frame, actions } = view;
  const content = seatContent(frame, player, index);
  const choice = frame.question.choices?.find((each) => each.seat === index + 1);
  const { won = false, contested = false } = frame.seats?.[index] ?? {};
  const chosen = Boolean(choice?.current);
  const classes = classMap({ seat: true, out: !player.alive, won, contested, chosen });
  if (!choice) {
    return html`<div class=${classes} title=${player.name}>${content}</div>`;
  }
  // prettier-ignore
  return html`<button
    class=${classes}
    title=${player.name}
    data-name=${answerName(view, choice)}
    aria-current=${chosen ? "true" : nothing}
    ?disabled=${choice.disabled}
    @click=${guarded(() => actions.choose(choice))}
  >${content}</button>`;
}

/**
 * @param {View} view
 * @param {game.PlayerView[]} players
 */
function seats(view, players) {
  return players.map((player, index) => {
    const { x, y } = uprightPlace(index, players.length);
    const wide = widePlace(index, players.length);
    const place = cssVariables({ x, y, "wide-x": wide.x, "wide-y": wide.y });
    return html`<li ${place}>${seat(view, player, index)}</li>`;
  });
}

/** @param {game.PlayerView[]} players */
function notes(players) {
  const noted = players.filter((player) => player.note);
  return noted.map(({ name, note }) => html`<p>✎ <bdi>${name}</bdi>: ${note}</p>`);
}

/**
 * The players round a table, for a question that is about them.
 * @param {View} view
 */
export function table(view) {
  const { game } = view.frame;
  const centre = html`
    <div id="centre">
      <span id="sky">${emblem(skies[game?.phase ?? "day"] ?? "candle")}</span>
      ${view.frame.timer ? timer(view) : nothing}
    </div>
  `;
  if (!game?.players) {
    return html`<div id="board" class="nameless">${centre}${seatList(view)}</div>`;
  }
  const count = game.players.length;
  const classes = { square: count > mostDownTwoSides, crowded: count > mostOnAnOval };
  return html`
    <section id="room" aria-label=${say("The table")}>
      <div id="board" class=${classMap(classes)} ${cssVariables({ rows: uprightRows(count) })}>
        ${centre}
        <ol id="seats">
          ${seats(view, game.players)}
        </ol>
      </div>
      <div id="notes">${notes(game.players)}</div>
    </section>
  `;
}

/**
 * The players in little room, beside whatever the screen is about.
 * @param {View} view
 */
export function seatList(view) {
  const { game, question, moderator } = view.frame;
  if (!game?.players) {
    return view.frame.heads ? heads(view, view.frame.heads) : nothing;
  }
  const { players } = game;
  const columns = cssVariables({ columns: [5, 6, 9].includes(players.length) ? 3 : 4 });
  const tip = !question.parts.glance && question.parts.prompt;
  const classes = { list: true, peeking: Boolean(moderator?.peeking) };
  return html`
    <section id="room" class=${classMap(classes)} aria-label=${say("The table")}>
      ${tip ? html`<p id="tip">${tip}</p>` : nothing}
      <ol id="seats" ${columns}>
        ${players.map((player, index) => html`<li>${seat(view, player, index)}</li>`)}
      </ol>
      <div id="notes">${notes(players)}</div>
    </section>
  `;
}
