// Runs the choices that use the speech engine. They take long, so the page stays live, with a Stop.

import { keepAwake } from "../device/wake-lock.js";
import { link } from "../link.js";
import { say } from "../words.js";
import { addProblem, ask, carryOut, draw, state } from "./state.js";

let isStopped = false;
let onSilent = () => {};

/** @returns {Promise<void>} once the line that is being spoken has ended */
export const whenSilent = () =>
  new Promise((resolve) => {
    onSilent = resolve;
    if (!state.isSpeaking) {
      resolve();
    }
  });

/**
 * Carries out a choice and all that follows from it, which is one more tap for each line.
 * @param {studio.Choice} first
 */
export async function speakAll(first) {
  const engine = await link.speech?.();
  if (state.isSpeaking || (engine && !(await engine.obtain()))) {
    return;
  }
  isStopped = false;
  state.isSpeaking = true;
  state.hasEngine = engine !== undefined;
  keepAwake(true);
  draw();
  try {
    /** @type {studio.Choice | undefined} */
    let next = first;
    while (next && !isStopped) {
      next = await carryOut(next);
    }
  } catch (error) {
    addProblem(error);
  }
  if (isStopped || state.frame?.question.id === "speak") {
    await goBack();
  }
  keepAwake(false);
  state.isSpeaking = false;
  draw();
  onSilent();
}

/** The frame's place is where the speaking began. */
async function goBack() {
  const { notices } = state;
  await ask({ ...state.frame?.place, do: "look" }).catch(addProblem);
  state.notices = isStopped ? [{ text: say("Stopped. What was spoken is saved.") }] : notices;
}

export async function stopSpeaking() {
  isStopped = true;
  (await link.speech?.())?.stop();
}

/** For when the studio opens. */
export async function lookAtEngine() {
  const engine = await link.speech?.();
  state.hasEngine = (await engine?.isStored()) ?? false;
  if (engine?.takeNewsOfKill()) {
    const text = say(
      "The page was closed while it was speaking, most likely for lack of memory. Every finished line is saved. Save the zip, unfinished, and start from it in a computer's browser.",
    );
    state.notices.push({ text, problem: true });
  }
}

export async function removeEngine() {
  const engine = await link.speech?.();
  await engine?.offerRemoval();
  await lookAtEngine();
  draw();
}
