// The players round the table. A seat that answers the question is a button.

import { classMap, html, nothing, ref } from "../lit.js";
import { say } from "../words.js";
import { answerName, guarded } from "./button.js";
import { emblem } from "./emblem.js";
import { mostOnAnOval, uprightPlace, widePlace } from "./seat-places.js";
import { timer } from "./timer.js";

/** A name with more letters than this is set smaller. */
const longName = 9;

/** @type {Partial<Record<rules.Phase, string>>} */
const skies = { night: "moon", dawn: "sun", victim: "skull" };

/**
 * Sets an element's CSS variables. The content policy forbids a style attribute, which lit-html's styleMap writes.
 * @param {Record<string, number>} variables
 */
function cssVariables(variables) {
  return ref((element) => {
    if (element instanceof HTMLElement) {
      for (const [name, value] of Object.entries(variables)) {
        element.style.setProperty(`--${name}`, String(value));
      }
    }
  });
}

/** @param {game.PlayerView} player */
function badge({ card, secret, alive, fate }) {
  const role = card ?? secret;
  if (role) {
    return emblem(role);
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
  const mark = frame.question.marks?.[index];
  const card = frame.roles?.find((role) => role.id === (player.card ?? player.secret));
  const notes = [card?.name, words?.fate, player.note && "✎", mark?.points].filter(Boolean);
  return [
    html`<bdi class=${name.length > longName ? "long" : nothing}>${name}</bdi> `,
    notes.map((note) => html`<small>${note}</small> `),
    badge(player),
    mark?.votes ? html`<b>${mark.votes}</b>` : nothing,
  ];
}

/**
 * @param {View} view
 * @param {game.PlayerView} player
 * @param {number} index
 */
function seat(view, player, index) {
  const { frame, actions } = view;
  const won = Boolean(frame.game?.winners?.includes(player.name));
  const classes = classMap({ seat: true, out: !player.alive, won });
  const content = seatContent(frame, player, index);
  const choice = frame.question.choices?.find((each) => each.seat === index + 1);
  if (!choice) {
    return html`<div class=${classes} title=${player.name}>${content}</div>`;
  }
  // prettier-ignore
  return html`<button
    class=${classes}
    title=${player.name}
    data-name=${answerName(view, choice)}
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
 * A game without names has no seats, and so only its timer.
 * @param {View} view
 */
function timerAlone(view) {
  if (!view.frame.timer) {
    return nothing;
  }
  return html`
    <section id="room" class="nameless" aria-label=${say("The table")}>
      <div id="board"><div id="centre">${timer(view)}</div></div>
    </section>
  `;
}

/** @param {View} view */
export function table(view) {
  const { game, question } = view.frame;
  if (!game?.players?.length) {
    return timerAlone(view);
  }
  const { players } = game;
  const height = cssVariables({ rows: Math.floor(players.length / 2) + 1 });
  return html`
    <section id="room" aria-label=${say("The table")}>
      ${question.prompt ? html`<p id="tip">${question.prompt}</p>` : nothing}
      <div id="board" class=${players.length > mostOnAnOval ? "crowded" : nothing} ${height}>
        <div id="centre">
          <span id="sky">${emblem(skies[game.phase] ?? "candle")}</span>
          ${timer(view)}
        </div>
        <ol id="seats">
          ${seats(view, players)}
        </ol>
      </div>
      <div id="notes">${notes(players)}</div>
    </section>
  `;
}
