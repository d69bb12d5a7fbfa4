// The moderator's page and the table's. The key decides which, since the table is sent no question.

import { button, drawQuestion } from "./answers.js";
import { Refusal, listen, messageOf, post } from "./api.js";
import { drawClocks } from "./clocks.js";
import { byId, fill, make, now, tell, write } from "./dom.js";
import { drawCards, drawSeats, roleReference } from "./seats.js";
import * as sound from "./sound.js";

/** The second half of a double tap must not land on the next question. In seconds. */
const settle = 0.35;

/** @type {Frame} */
let frame;
/** @type {{command: string, question: Question}[]} Unfinished commands, the current one last. */
let trail = [];
let secrets = false;
let busy = false;
let changed = 0;

/** @returns {Question} */
function question() {
  const asked = trail.at(-1)?.question ?? frame.question;
  if (asked) return asked;
  const winners = frame.game?.winners ? [`Winners, by the cards shown: ${frame.game.winners.join(", ")}.`] : [];
  return { text: frame.status, detail: [...winners, ...(frame.game?.recap ?? [])] };
}

function draw() {
  const q = question();
  const choices = q.choices ?? [];
  const classes = {
    dark: frame.dark,
    viewer: !frame.moderator,
    lobby: !frame.round && !trail.length && (q.detail?.length ?? 0) < 2,
    named: !!frame.game,
    over: frame.game?.phase === "over" && !trail.length,
    seated: (choices.some((c) => c.seat) && !choices.some((c) => c.primary)) || (!frame.moderator && !frame.dark),
  };
  for (const [name, on] of Object.entries(classes)) document.body.classList.toggle(name, on);
  write("title", frame.title || "The Deceivers");
  const download = frame.atNight && choices.some((c) => c.command === "night") ? sound.mediaURL("night.wav") : "";
  if (drawQuestion(q, download, choose) && !q.input) changed = now();
  drawSeats(frame, choices, secrets, choose);
  drawCards(frame);
  drawTools();
  fill("notices", frame.notices, () => (frame.notices ?? []).map((text) => make("p", { className: "notice" }, text)));
  const controls = trail.length && !frame.dark ? [] : (frame.controls ?? []);
  const redrawn = fill("controls", [controls, trail.length > 0], () => [
    ...(trail.length ? [make("button", { onclick: back }, "Back")] : []),
    ...controls.map((c) => button(c, choose)),
  ]);
  if (redrawn) changed = now();
  drawClocks(frame);
}

function drawTools() {
  /**
   * @param {string} label
   * @param {() => void} onclick
   */
  const tool = (label, onclick) => make("button", { className: "quiet", onclick }, label);
  fill("tools", [!!frame.moderator, frame.game?.dealt, secrets], () => {
    if (!frame.moderator) return [];
    const peek = tool("Secrets", () => {
      secrets = !secrets;
      draw();
    });
    peek.ariaPressed = String(secrets);
    return [
      ...(frame.game?.dealt ? [peek] : []),
      tool("Sound", () => choose({ label: "", command: "sound", more: true })),
      tool("Roles", () => openSheet("The roles", roleReference(frame))),
      tool("TV", showTableLink),
    ];
  });
}

/**
 * @param {string} title
 * @param {...Node} content
 */
function openSheet(title, ...content) {
  write("sheet-title", title);
  byId("sheet-body").replaceChildren(...content);
  /** @type {HTMLDialogElement} */ (byId("sheet")).showModal();
}

function showTableLink() {
  const href = frame.moderator?.tableURL ?? "";
  openSheet(
    "The table's page",
    make("p", {}, "For a TV or anyone's phone. It shows no secrets, and changes nothing."),
    make("img", { src: sound.mediaURL("table.png"), alt: "QR code of the link below" }),
    make("a", { href, target: "_blank" }, href),
  );
}

function back() {
  trail.pop();
  tell("problem", "");
  draw();
}

/** @param {Frame} next */
function receive(next) {
  const sameRun = frame && frame.moderator?.boot === next.moderator?.boot;
  if (sameRun && (next.turn ?? 0) < (frame.turn ?? 0)) return; // overtaken by a command's own answer
  // A half-made entry goes once the table has moved on, but a swap may be finished at dawn.
  if (frame?.title !== next.title && !(trail[0]?.command === "swap" && next.game?.phase === "dawn")) trail = [];
  if (next.dark) /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  frame = { ...next, received: now() };
  tell("link", "");
  sound.follow(frame);
  draw();
}

/** @param {string} command */
async function ask(command) {
  return { command, question: /** @type {Question} */ (await post("api/ask", { command })) };
}

/** @param {string} command */
async function send(command) {
  return /** @type {Frame} */ (await post("api/choose", { command, turn: frame.turn, boot: frame.moderator?.boot, page: sound.page }));
}

/** @param {Choice} choice */
async function choose(choice) {
  if (busy || (choice.label && now() - changed < settle)) return;
  busy = true;
  sound.unlock();
  if (choice.command === "continue" && sound.needsTap()) sound.playHere();
  try {
    if (choice.more) {
      trail.push(await ask(choice.command));
    } else {
      const next = await send(choice.command);
      const menu = choice.back ? trail.at(-2) : undefined;
      trail = menu ? [...trail.slice(0, -2), await ask(menu.command)] : [];
      secrets = false;
      receive(next);
    }
    tell("problem", "");
  } catch (error) {
    const stale = error instanceof Refusal && error.status === 409;
    tell("problem", stale ? "The table had just changed, so that tap did not count." : messageOf(error));
  }
  busy = false;
  draw();
}

byId("unblock").onclick = () => {
  sound.playHere();
  send("continue").then(receive, (error) => tell("problem", messageOf(error)));
};
addEventListener("keydown", (event) => event.key === "Escape" && trail.length > 0 && back());
setInterval(() => frame && drawClocks(frame), 100);
listen(receive, (why) => tell("link", why));
