// What the studio's page knows, and how it asks the host.

import { kept } from "../drafts.js";
import { save } from "../device/save.js";
import { link } from "../link.js";
import { messageOf } from "../refusal.js";
import { speak } from "../words.js";
import { play, stopPlaying } from "./player.js";
import { forgetSaved, leftWords, noteSaved, noteSent, typedWords, unsavedWords } from "./typed.js";

export const root = document.createElement("main");
root.id = "studio";

/** @type {import("./view.js").State & {isLeavable: boolean}} */
export const state = { notices: [], isSpeaking: false, hasEngine: false, isLeavable: false };
let busy = false;

/** Draws the page from the state. */
export let draw = () => {};

/** @param {() => void} how */
export function drawWith(how) {
  draw = how;
}

/** @param {string | undefined} text */
export function tell(text) {
  state.notices = text ? [{ text }] : [];
  draw();
}

/**
 * For what goes on after its tap has been answered, such as a sound or the share sheet.
 * @param {unknown} error
 */
export function addProblem(error) {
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
export async function attempt(work) {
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
  saveTyped();
}

/**
 * Adds what only the page knows to one of the frame's taps.
 * @param {studio.Tap} tap
 * @returns {studio.Tap}
 */
export function withTyped(tap) {
  const question = state.frame?.question;
  return { ...tap, text: typedWords(question)?.words ?? tap.text, typed: unsavedWords(question) };
}

/**
 * @param {studio.Tap} tap
 * @param {Blob} [audio]
 * @returns {Promise<studio.Frame | Blob>}
 */
async function sendNow(tap, audio) {
  const question = state.frame?.question;
  const typed = tap.typed?.left ? undefined : tap.typed;
  if (typed) {
    noteSent(question, typed);
  }
  // Behind a game, the studio is in the game's language. By itself, the host chooses.
  const menus = state.isLeavable ? document.documentElement.lang : state.frame?.menus;
  const answer = await link.studio({ ...tap, menus, leavable: state.isLeavable }, audio);
  const isKept =
    answer instanceof Blob || tap.do === "keep-typed" || answer.place.draft === tap.draft;
  if (typed && isKept) {
    noteSaved(question, typed);
  }
  return answer;
}

/** @type {Promise<void> | undefined} words that are on their way, which nothing may overtake */
let saving;

/** @type {typeof sendNow} */
async function send(tap, audio) {
  await saving;
  return sendNow(tap, audio);
}

/** Saves a take's words as they are typed. It waits for the end of a tap that is under way. */
export async function saveTyped() {
  const typed = unsavedWords(state.frame?.question);
  if (saving || busy || !typed) {
    return;
  }
  const answered = sendNow({ do: "keep-typed", draft: state.frame?.place.draft, typed });
  saving = answered.then(
    () => {},
    () => {}, // they are sent again with the next tap, which says what is wrong
  );
  await saving;
  saving = undefined;
  if (unsavedWords(state.frame?.question)?.words !== typed.words) {
    await saveTyped();
  }
}

/** Hands over the words that a page was closed on. Those for a draft that is not here wait for it. */
export async function sendLeftWords() {
  for (const { tap, forget } of leftWords()) {
    await send(tap).then(forget, () => {});
  }
}

/** @param {studio.Frame} frame */
function show(frame) {
  const moved = frame.question.parts.key !== state.frame?.question.parts.key;
  state.frame = frame;
  forgetSaved();
  state.notices = frame.told ?? [];
  kept("studio", frame.place);
  if (!state.isLeavable) {
    speak(frame.menus);
  }
  if (moved) {
    stopPlaying();
  }
  draw();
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
export async function ask(tap, audio) {
  show(/** @type {studio.Frame} */ (await send(tap, audio)));
}

/**
 * Sends a choice's tap, and shows, saves or plays the answer.
 * @param {studio.Choice} choice
 * @returns {Promise<studio.Choice | undefined>} what the frame says comes next, such as playing a new take
 */
export async function carryOut(choice) {
  const answer = await send(withTyped(choice.tap));
  if (!(answer instanceof Blob)) {
    show(answer);
    return answer.question.then;
  }
  if (choice.saveAs) {
    save(answer, choice.saveAs).catch(addProblem);
  } else {
    play(answer, choice.long ?? false).catch(addProblem);
  }
  return undefined;
}

/** Does what comes next after `ask`. */
export async function goOn() {
  const next = state.frame?.question.then;
  if (next) {
    await carryOut(next);
  }
}
