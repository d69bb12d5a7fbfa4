// "Check this phone", which fills the dialog. It draws the frames of package checkup, and sends its taps.
// The checks' tracks come in the game's own frames, and sound.js plays them.

import { closeDialog, isDialogOpen, showDialog, watchDialog } from "../dialog.js";
import { byId } from "../dom.js";
import { kept } from "../drafts.js";
import { messageOf } from "../refusal.js";
import { play, stopPlaying, unlockPlayer } from "../studio/player.js";
import { guardChangedButtons } from "../tap-guard.js";
import { say } from "../words.js";
import { call } from "../worker-calls.js";
import { describeDevice, secondsHidden, startCountingHidden } from "./device.js";
import { tryOut } from "./tries.js";
import { checkView } from "./view.js";

/** @import { Tried } from "./tries.js" */

/** @type {import("./view.js").State} */
let state = {};
/** @type {checkup.Progress} */
let progress = kept("check progress") ?? {};
let isOpen = false;
/** Ends what is being tried. */
let trying = new AbortController();
/** Taps are answered in order, so that Leave cannot overtake one that is slow. */
let lastAnswer = Promise.resolve();

function draw() {
  if (isOpen) {
    showDialog(say("Check this phone"), checkView(state, { choose, close: closeDialog }));
  }
}

/** @param {boolean} waiting */
function setWaiting(waiting) {
  state.waiting = waiting;
  document.body.ariaBusy = waiting ? "true" : null;
  draw();
}

/** @param {unknown} error */
function complain(error) {
  state.problem = messageOf(error);
  draw();
}

/** @param {{frame: checkup.Frame, sound: Uint8Array<ArrayBuffer>}} reply */
function show({ frame, sound }) {
  progress = frame.progress;
  kept("check progress", progress);
  if (!isOpen) {
    return;
  }
  state = { frame, waiting: true };
  startCountingHidden();
  draw();
  guardChangedButtons();
  byId("dialog").scrollTo(0, 0);
  byId("check-question").focus({ preventScroll: true });
  if (sound.length > 0) {
    play(new Blob([sound], { type: "audio/wav" }), false).catch(() => {}); // the owner is asked about it
  }
  if (frame.question.then) {
    take(frame.question.then);
  }
}

/**
 * @param {screen.Tap} done
 * @param {Tried} tried
 */
function send(done, { recording = new Uint8Array(), ...found } = {}) {
  async function ask() {
    setWaiting(true);
    /** @type {checkup.Tap} */
    const tap = {
      ...done,
      progress,
      found: { ...found, hidden: secondsHidden() },
      device: describeDevice(),
    };
    try {
      show(await call("check", { tap, recording }));
    } catch (error) {
      complain(error);
    }
    setWaiting(false);
  }
  lastAnswer = lastAnswer.then(ask);
}

function stopTrying() {
  trying.abort();
  trying = new AbortController();
  state.activity = undefined;
  stopPlaying();
}

/**
 * Tries what a choice asks for, and sends it, unless another is taken meanwhile.
 * @param {checkup.Choice} choice
 */
async function take(choice) {
  if (choice !== state.frame?.question.then) {
    stopTrying();
  }
  const { signal } = trying;
  const tried = await tryOut(choice, signal, (activity) => {
    if (!signal.aborted) {
      state.activity = activity;
      draw();
    }
  });
  if (!signal.aborted) {
    send({ choice: choice.id }, tried);
  }
}

/** @param {checkup.Choice} choice */
function choose(choice) {
  if (!state.waiting) {
    take(choice);
  }
}

function leave() {
  isOpen = false;
  kept("check", false);
  byId("dialog").classList.remove("check");
  stopTrying();
  send({ back: true });
}

/** It goes on from where this tab left off. */
export function openCheck() {
  isOpen = true;
  kept("check", true);
  byId("dialog").classList.add("check");
  draw();
  send({ reopen: true });
}

byId("dialog").addEventListener("click", unlockPlayer, { capture: true });
watchDialog(() => {
  if (isOpen && !isDialogOpen()) {
    leave();
  }
});
