// The studio's page. It draws the host's frames and sends taps, and does what takes a browser:
// recording, reading a file, playing and saving.

import { save } from "./device/save.js";
import { kept } from "./drafts.js";
import { link } from "./link.js";
import { render } from "./lit.js";
import { messageOf } from "./refusal.js";
import { wavFromFile } from "./studio/brought-file.js";
import { startMicrophone } from "./studio/microphone.js";
import { play, stopPlaying, unlockPlayer } from "./studio/player.js";
import { forgetRecording, storedRecording } from "./studio/rescue.js";
import { studioView } from "./studio/view.js";
import { holdUpdates, releaseUpdates } from "./update-holds.js";
import { speak } from "./words.js";

/** @import { Actions, State } from "./studio/view.js" */

/** A Stop this soon after Record is the second half of a double click. In milliseconds. */
const doubleClick = 600;

const root = document.createElement("main");
root.id = "studio";
root.addEventListener("click", unlockPlayer);

/** @type {State} */
const state = { notices: [] };
let leavable = false;
let busy = false;

function draw() {
  root.classList.toggle("recording", state.recording !== undefined);
  render(studioView(state, actions), root);
}

/** @param {string | undefined} text */
function tell(text) {
  state.notices = text ? [{ text }] : [];
  draw();
}

/**
 * For what goes on after its tap has been answered, such as a sound or the share sheet.
 * @param {unknown} error
 */
function addProblem(error) {
  state.notices = [...state.notices, { text: messageOf(error), problem: true }];
  draw();
  scrollTo(0, 0);
}

/** @param {boolean} value */
function setBusy(value) {
  busy = value;
  document.body.ariaBusy = value ? "true" : null;
}

/**
 * Does one thing at a time. A tap that comes meanwhile is dropped, so it cannot land on another line.
 * @param {() => Promise<void>} work
 */
async function attempt(work) {
  if (busy) {
    return;
  }
  setBusy(true);
  try {
    await work();
  } catch (error) {
    state.notices = [{ text: messageOf(error), problem: true }];
    scrollTo(0, 0);
  }
  draw();
  setBusy(false);
}

/**
 * @param {studio.Tap} tap
 * @param {Blob} [audio]
 * @returns {Promise<studio.Frame | Blob>}
 */
function send(tap, audio) {
  // Behind a game, the studio is in the game's language. By itself, the host chooses.
  const menus = leavable ? document.documentElement.lang : state.frame?.menus;
  return link.studio({ ...tap, menus, leavable }, audio);
}

/** @param {studio.Frame} frame */
function show(frame) {
  const moved = frame.question.key !== state.frame?.question.key;
  state.frame = frame;
  state.notices = frame.told ?? [];
  kept("studio", frame.place);
  if (!leavable) {
    speak(frame.menus);
  }
  draw();
  if (moved) {
    stopPlaying();
  }
  if (moved || frame.told) {
    scrollTo(0, 0);
  }
  if (moved && !root.contains(document.activeElement)) {
    root.querySelector("h1")?.focus();
  }
}

/**
 * Sends a tap that is answered with a frame.
 * @param {studio.Tap} tap
 * @param {Blob} [audio]
 */
async function ask(tap, audio) {
  show(/** @type {studio.Frame} */ (await send(tap, audio)));
}

/** Does what the frame says comes next, such as playing a new take. */
async function goOn() {
  const next = state.frame?.then;
  if (next) {
    await carryOut(next);
  }
}

/**
 * @param {studio.Choice} choice
 * @param {Record<string, string>} [fields]
 */
async function carryOut(choice, fields) {
  const answer = await send({ ...choice.tap, fields });
  if (!(answer instanceof Blob)) {
    show(answer);
    await goOn();
  } else if (choice.saveAs) {
    save(answer, choice.saveAs).catch(addProblem);
  } else {
    play(answer, choice.long ?? false).catch(addProblem);
  }
}

/**
 * Sends a recording that exists nowhere else, so a refusal must not lose it.
 * @param {import("./studio/rescue.js").Recorded} recorded
 * @param {string | undefined} waiting what to say meanwhile
 */
async function deliver(recorded, waiting) {
  state.unsent = undefined;
  tell(waiting);
  try {
    await ask(recorded.tap, recorded.audio);
  } catch (error) {
    state.unsent = recorded;
    throw error;
  }
  await forgetRecording();
  await goOn();
}

/**
 * Puts something into the blank of one of the host's sentences.
 * @param {string | undefined} sentence
 * @param {string} text
 */
function fillIn(sentence, text) {
  return (sentence ?? "{}").replace("{}", () => text);
}

/** @param {studio.Recorder} recorder */
async function startRecording(recorder) {
  tell(undefined);
  stopPlaying();
  /** @type {import("./studio/microphone.js").OnSound} */
  const onSound = (level, seconds) => {
    if (!state.recording) {
      return;
    }
    state.recording.level = level;
    state.recording.seconds = seconds;
    draw();
    if (seconds > recorder.stopAfter) {
      actions.toggleRecording(recorder);
    }
  };
  try {
    const stop = await startMicrophone(recorder.tap, onSound);
    state.recording = { stop, since: performance.now(), level: -Infinity, seconds: 0 };
  } catch (error) {
    throw new Error(fillIn(state.frame?.words.noMicrophone, messageOf(error)));
  }
}

/**
 * @param {studio.Recorder} recorder
 * @param {NonNullable<State["recording"]>} recording
 */
async function stopRecording(recorder, recording) {
  if (performance.now() - recording.since < doubleClick) {
    return;
  }
  state.recording = undefined;
  await deliver({ tap: recorder.tap, audio: recording.stop() }, recorder.waiting);
}

/**
 * @param {studio.Recorder} recorder
 * @param {File} file
 */
async function sendFile(recorder, file) {
  if (file.size > recorder.largest) {
    throw new Error(fillIn(state.frame?.words.tooLarge, file.name));
  }
  tell(recorder.waiting);
  await ask(recorder.tap, await wavFromFile(file, recorder));
  await goOn();
}

function leave() {
  kept("studio", null);
  stopPlaying();
  state.frame = undefined;
  state.notices = [];
  root.remove();
  document.body.classList.remove("studio");
  releaseUpdates("studio");
}

/** @type {Actions} */
const actions = {
  choose: (choice) =>
    attempt(async () => {
      if (choice.tap.do === "leave") {
        return leave();
      }
      state.notices = [];
      await carryOut(choice);
    }),

  submit: (choice, form) =>
    attempt(async () => {
      const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
      await carryOut(choice, fields);
      form.reset();
    }),

  unfold(section) {
    kept("studio", section.place);
  },

  toggleRecording: (recorder) =>
    attempt(() =>
      state.recording ? stopRecording(recorder, state.recording) : startRecording(recorder),
    ),

  bringFile: (recorder, file) => attempt(() => sendFile(recorder, file)),

  sendAgain: (unsent) => attempt(() => deliver(unsent, state.frame?.words.sending)),

  saveUnsent(unsent) {
    save(unsent.audio, "recording.wav").catch(addProblem);
  },

  throwAway: () =>
    attempt(async () => {
      await forgetRecording();
      state.unsent = undefined;
      state.notices = [];
    }),
};

/** Goes back to where the page was, and delivers any recording that a reload cut off. */
async function resume() {
  await ask({ ...kept("studio"), do: "reopen" });
  const interrupted = await storedRecording();
  if (!interrupted) {
    return;
  }
  await deliver(interrupted, state.frame?.words.sending);
  state.notices.push({ text: state.frame?.words.rescued ?? "" });
}

/** @param {boolean} [behindAGame] whether the studio can be left */
export function openStudio(behindAGame = false) {
  leavable = behindAGame;
  holdUpdates("studio");
  document.body.classList.add("studio");
  document.body.append(root);
  attempt(resume);
}
