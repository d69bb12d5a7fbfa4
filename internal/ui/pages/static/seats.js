// Draws the players round the table, and the cards.

import { bareButton } from "./button.js";
import { byId, emblem, fill, make } from "./dom.js";
import { say } from "./words.js";

/**
 * Where a seat goes on a phone, from 0 to 1: one at the head, then clockwise down two sides.
 * @param {number} seat
 * @param {number} count
 */
function upright(seat, count) {
  const steps = Math.floor(count / 2);
  const y = Math.min(seat, count - seat) / steps;
  if (seat === 0 || seat * 2 === count) return { x: 0.5, y };
  const bulge = 0.5 - 0.28 * Math.max(Math.abs(y - 0.5) - 0.25, 0) * 2;
  return { x: seat * 2 < count ? 0.5 + bulge : 0.5 - bulge, y };
}

/**
 * Where it goes on a wide screen: round an oval, or when there are many, round a square with four a side.
 * @param {number} seat
 * @param {number} count
 */
function wide(seat, count) {
  if (count > 10) {
    const [right, left] = [Math.ceil((count - 8) / 2), Math.floor((count - 8) / 2)];
    if (seat < 4) return { x: seat / 3, y: 0 };
    if (seat < 4 + right) return { x: 1, y: (seat - 3) / (right + 1) };
    if (seat < 8 + right) return { x: (7 + right - seat) / 3, y: 1 };
    return { x: 0, y: (count - seat) / (left + 1) };
  }
  const angle = (2 * Math.PI * seat) / count;
  return { x: 0.5 + Math.sin(angle) / 2, y: 0.5 - Math.cos(angle) / 2 };
}

/**
 * @param {Frame} frame
 * @param {number} seat
 */
function seatContent(frame, seat) {
  const [player, { name, fate }, mark] = [
    /** @type {GameView} */ (frame.game).players[seat],
    frame.seats[seat],
    frame.question.marks?.[seat],
  ];
  const card = player.card ?? player.secret;
  const notes = [
    frame.roles.find((r) => r.id === card)?.name,
    fate,
    player.note && "✎",
    mark?.points,
  ].flatMap((note) => note || []);
  const nodes = /** @type {Node[]} */ ([
    make("bdi", { className: name.length > 9 ? "long" : "" }, name),
    ...notes.map((note) => make("small", {}, note)),
  ]);
  const sign = card ?? (player.alive ? "" : player.fate === "murdered" ? "skull" : "door");
  if (sign) nodes.push(emblem(sign));
  if (mark?.votes) nodes.push(make("b", {}, String(mark.votes)));
  return nodes.flatMap((node) => [node, " "]);
}

/**
 * Seats that answer the question are buttons. It reports whether they have changed.
 * @param {Frame} frame
 * @param {Choice[]} choices
 * @param {(choice: Choice) => void} choose
 */
export function drawSeats(frame, choices, choose) {
  const players = frame.game?.players ?? [];
  byId("room").hidden = !frame.game && !frame.timer;
  byId("board").style.setProperty("--rows", String(Math.floor(players.length / 2) + 1));
  byId("board").classList.toggle("crowded", players.length > 10);
  const noted = players.filter((player) => player.note);
  fill("notes", noted, () =>
    noted.map((player) => make("p", {}, "✎ ", make("bdi", {}, player.name), `: ${player.note}`)),
  );
  const sky = { night: "moon", dawn: "sun", victim: "skull" }[frame.game?.phase ?? ""] ?? "candle";
  fill("sky", sky, () => [emblem(sky)]);
  return fill("seats", [frame.game, choices, frame.question.marks], () =>
    players.map((player, i) => {
      const choice = choices.find((c) => c.seat === i + 1);
      const nodes = seatContent(frame, i);
      const seat = choice ? bareButton(choice, choose, ...nodes) : make("div", {}, ...nodes);
      seat.className = "seat";
      seat.title = player.name;
      seat.classList.toggle("out", !player.alive);
      seat.classList.toggle("won", !!frame.game?.winners?.includes(player.name));
      const item = make("li", {}, seat);
      for (const [axis, share] of Object.entries(upright(i, players.length)))
        item.style.setProperty(`--${axis}`, String(share));
      for (const [axis, share] of Object.entries(wide(i, players.length)))
        item.style.setProperty(`--wide-${axis}`, String(share));
      return item;
    }),
  );
}

/** @param {Frame} frame */
export function roleReference(frame) {
  const items = frame.roles.map((role) => {
    const name = make(
      "dfn",
      {},
      make("span", { lang: frame.language }, role.name),
      make("small", {}, role.left),
    );
    const about = make("p", {}, role.explained);
    return make(
      "li",
      { className: role.copies && !role.unseen ? "gone" : "" },
      emblem(role.id),
      make("div", {}, name, about),
    );
  });
  return make("ul", { className: "roles" }, ...items);
}

/**
 * The table's page has room for the whole reference; the moderator's lists what is face down.
 * @param {Frame} frame
 */
export function drawCards(frame) {
  fill("cards", frame.roles, () => {
    if (!frame.moderator) return [roleReference(frame)];
    const items = frame.roles
      .filter((role) => role.unseen)
      .map((role) =>
        make(
          "li",
          {},
          emblem(role.id),
          role.unseen > 1 ? `${role.name} ×${role.unseen}` : role.name,
        ),
      );
    return items.length ? [make("h2", {}, say("Face down")), make("ul", {}, ...items)] : [];
  });
}
