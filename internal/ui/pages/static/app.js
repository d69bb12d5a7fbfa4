// The moderator's page and the table's. The frame decides which, since the table is offered no choice.

import { drawQuestion, forgetTyped, typed } from "./answers.js";
import * as bed from "./bed.js";
import { button } from "./button.js";
import { drawClocks } from "./clocks.js";
import { byId, fill, forgetDrawn, make, now, openSheet, save, tell } from "./dom.js";
import { kept, lostTrail } from "./drafts.js";
import { settle } from "./finger.js";
import * as handset from "./handset.js";
import { link } from "./link.js";
import { kindOf, messageOf } from "./refusal.js";
import { drawCards, drawSeats, roleReference } from "./seats.js";
import { offeredSheet } from "./share.js";
import * as sound from "./sound.js";
import { urlOf } from "./tracks.js";
import { say, speak } from "./words.js";

/** @type {Frame} */
let frame;
let busy = false;
/** The problem on show is that the host was not reached, which the next frame disproves. */
let cutOff = false;

/** Draws the frame, and reports whether any button has changed. */
function draw() {
  const { question: q, moderator } = frame;
  const inMenu = !!moderator?.trail?.length;
  const choices = q.choices ?? [];
  const classes = {
    dark: frame.dark,
    viewer: !moderator,
    lobby: !frame.round && !inMenu && (q.detail?.length ?? 0) < 2,
    named: !!frame.game,
    listing: !!q.rows || q.id === "look-up",
    over: frame.game?.phase === "over" && !inMenu,
    seated:
      (choices.some((c) => c.seat) && (!!q.prompt || q.id !== "ending")) ||
      (!moderator && !frame.dark),
  };
  for (const [name, on] of Object.entries(classes)) document.body.classList.toggle(name, on);
  document.body.dataset.question = q.id;
  // Each half wraps whole, so that a narrow header cuts nothing off.
  fill("title", frame.title, () =>
    (frame.title || "The Deceivers").split(" · ").flatMap((half) => [make("span", {}, half), " "]),
  );
  const asked = drawQuestion(q, moderator?.asking ?? q.text, {
    choose,
    answer: (text) => tap({ text }),
    download: q.id === "ready" && moderator?.night ? download : undefined,
    linkable: !!frame.phone,
    studio: q.id === "lobby" && frame.studio ? enterStudio : undefined,
  });
  const reseated = drawSeats(frame, choices, choose);
  drawCards(frame);
  drawTools();
  fill("notices", moderator?.notices, () =>
    (moderator?.notices ?? []).map((text) => make("p", { className: "notice" }, text)),
  );
  const controls = moderator?.controls ?? [];
  const redrawn = fill("controls", [controls, inMenu], () => [
    ...(inMenu ? [make("div", {}, make("button", { onclick: back }, say("Back")))] : []),
    ...[controls.slice(0, -3), controls.slice(-3)]
      .filter((row) => row.length)
      .map((row) => make("div", {}, ...row.map((c) => button(c, choose)))),
  ]);
  drawClocks(frame);
  return asked || reseated || redrawn;
}

function drawTools() {
  const { moderator } = frame;
  /**
   * @param {string} label
   * @param {() => void} onclick
   */
  const tool = (label, onclick) => make("button", { className: "quiet", onclick }, label);
  fill("tools", [moderator?.tools, moderator?.secretive, moderator?.peeking], () => {
    if (!moderator) return [];
    const peek = tool(say("Secrets"), () => tap({ peek: true }));
    peek.ariaPressed = String(moderator.peeking);
    return [
      ...(moderator?.secretive ? [peek] : []),
      ...moderator.tools.map(({ label, command }) => tool(label, () => tap({ command }))),
      tool(say("Roles"), () => openSheet(say("The roles"), roleReference(frame))),
      tool(link.tool.label(), () => link.tool.open(frame).catch(complain)),
    ];
  });
}

function enterStudio() {
  import("./studio.js").then(({ openStudio }) => openStudio(true), complain);
}

function download() {
  const { round, moderator } = frame;
  urlOf(moderator?.night ?? "").then(
    (url) => save(url, `deceivers-night-${round}.${frame.phone ? "wav" : "flac"}`),
    complain,
  );
}

/** @param {unknown} error */
function complain(error) {
  cutOff = kindOf(error) === "unreached";
  tell(
    "problem",
    kindOf(error) === "stale"
      ? say("The table had just changed, so that tap did not count.")
      : messageOf(error),
  );
}

/** @param {Frame} next */
function receive(next) {
  const [first, was, is] = [!frame, frame?.moderator, next.moderator];
  if (was && is && was.stamp.run === is.stamp.run && is.serial < was.serial) return; // overtaken by a tap's own answer
  if (next.dark) /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  if (cutOff || was?.stamp.turn !== is?.stamp.turn) tell("problem", "");
  [frame, cutOff] = [{ ...next, received: now() }, false];
  if (speak(next.menus)) forgetDrawn();
  const lost = is && lostTrail(is);
  sound.follow(frame);
  bed.follow(frame);
  if (draw() && !first) settle();
  const sheet = first && is && offeredSheet();
  if (first && frame.studio && !frame.round && kept("studio")) enterStudio();
  if (sheet) tap({ sheet });
  else if (lost) tap(lost);
  else handset.follow(frame);
}

/** @param {Tap} what */
async function tap(what) {
  if (busy) return;
  busy = true;
  document.body.ariaBusy = "true";
  const answered = what.command === "night" ? sound.anticipate() : undefined;
  sound.unlock();
  bed.unlock();
  try {
    const next = await link.tap({ ...what, stamp: frame.moderator?.stamp });
    if (what.text || what.back) forgetTyped();
    receive(next);
    tell("problem", "");
  } catch (error) {
    complain(error);
  }
  answered?.();
  busy = false;
  document.body.ariaBusy = null;
}

const back = () => tap({ back: true });

/** @param {Choice} choice */
function choose({ command, primary }) {
  // The page that plays the sound needs no host to stop it.
  if ((command === "pause" && sound.hold()) || (command === "continue" && sound.resume())) return;
  tap({ command, text: primary ? typed() : undefined });
}

byId("unblock").onclick = sound.resume;
addEventListener(
  "keydown",
  (event) =>
    event.key === "Escape" &&
    !byId("sheet").hasAttribute("open") &&
    frame.moderator?.trail?.length &&
    back(),
);
setInterval(() => frame && drawClocks(frame), 100);
handset.watchBackButton(back);
sound.connect(receive);
link.listen(receive);
