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
let busy = false;
let changed = 0;

function draw() {
  const { question: q, moderator } = frame;
  const inMenu = !!moderator?.inMenu;
  const choices = q.choices ?? [];
  const classes = {
    dark: frame.dark,
    viewer: !frame.moderator,
    lobby: !frame.round && !inMenu && (q.detail?.length ?? 0) < 2,
    named: !!frame.game,
    over: frame.game?.phase === "over" && !inMenu,
    seated: (choices.some((c) => c.seat) && !choices.some((c) => c.primary)) || (!frame.moderator && !frame.dark),
  };
  for (const [name, on] of Object.entries(classes)) document.body.classList.toggle(name, on);
  write("title", frame.title || "The Deceivers");
  const download = q.id === "ready" ? sound.mediaURL("night.wav") : "";
  if (drawQuestion(q, download, choose, (text) => tap({ text })) && !q.input) changed = now();
  drawSeats(frame, choices, choose);
  drawCards(frame);
  drawTools();
  fill("notices", moderator?.notices, () => (moderator?.notices ?? []).map((text) => make("p", { className: "notice" }, text)));
  const controls = moderator?.controls ?? [];
  const redrawn = fill("controls", [controls, inMenu], () => [
    ...(inMenu ? [make("button", { onclick: back }, "Back")] : []),
    ...controls.map((c) => button(c, choose)),
  ]);
  if (redrawn) changed = now();
  drawClocks(frame);
}

function drawTools() {
  const { moderator } = frame;
  /**
   * @param {string} label
   * @param {() => void} onclick
   */
  const tool = (label, onclick) => make("button", { className: "quiet", onclick }, label);
  fill("tools", [moderator?.tools, frame.game?.dealt, moderator?.peeking], () => {
    if (!moderator) return [];
    const peek = tool("Secrets", () => tap({ peek: true }));
    peek.ariaPressed = String(moderator.peeking);
    return [
      ...(frame.game?.dealt ? [peek] : []),
      ...moderator.tools.map(({ label, command }) => tool(label, () => tap({ command }))),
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
  const href = frame.server?.tableURL ?? "";
  openSheet(
    "The table's page",
    make("p", {}, "For a TV or anyone's phone. It shows no secrets, and changes nothing."),
    make("img", { src: sound.mediaURL("table.png"), alt: "QR code of the link below" }),
    make("a", { href, target: "_blank" }, href),
  );
}

/** @param {Frame} next */
function receive(next) {
  const [was, is] = [frame?.moderator, next.moderator];
  if (was && is && was.stamp.run === is.stamp.run && is.serial < was.serial) return; // overtaken by a tap's own answer
  if (next.dark) /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  frame = { ...next, received: now() };
  tell("link", "");
  sound.follow(frame);
  draw();
}

/** @param {Tap} what */
async function tap(what) {
  if (busy) return;
  busy = true;
  sound.unlock();
  try {
    receive(await post("api/tap", { ...what, stamp: frame.moderator?.stamp }));
    tell("problem", "");
  } catch (error) {
    const stale = error instanceof Refusal && error.status === 409;
    tell("problem", stale ? "The table had just changed, so that tap did not count." : messageOf(error));
  }
  busy = false;
}

const back = () => tap({ back: true });

/** @param {Choice} choice */
function choose({ command }) {
  if (now() - changed < settle) return;
  if (command === "continue" && sound.needsTap()) sound.playHere();
  tap({ command });
}

byId("unblock").onclick = () => {
  sound.playHere();
  if (frame.show?.paused) tap({ command: "continue" });
};
addEventListener("keydown", (event) => event.key === "Escape" && frame.moderator?.inMenu && back());
setInterval(() => frame && drawClocks(frame), 100);
listen(receive, (why) => tell("link", why));
