// Tries things for the checks, with the code that a game and the studio use. It judges nothing.

import { save } from "../device/save.js";
import { buzz } from "../device/vibration.js";
import { link } from "../link.js";
import { startMicrophone } from "../studio/microphone.js";
import { now, sleep } from "../time.js";
import { call } from "../worker-calls.js";

/** @typedef {checkup.Findings & {recording?: Uint8Array}} Tried */
/** @typedef {{seconds: number, of: number, level?: number}} Activity how far a try has got, and the microphone's level */
/** @typedef {(choice: checkup.Choice, signal: AbortSignal, show: (activity: Activity) => void) => Promise<Tried>} Try */

/** How often a wait is drawn, in seconds. */
const tick = 0.1;

/**
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @param {(passed: number) => void} onTick
 */
async function pass(seconds, signal, onTick) {
  const begun = now();
  while (!signal.aborted && now() - begun < seconds) {
    onTick(now() - begun);
    await sleep(tick);
  }
}

/** @type {Try} */
async function wait({ seconds = 0 }, signal, show) {
  await pass(seconds, signal, (passed) => show({ seconds: passed, of: seconds }));
  return {};
}

/** @type {Try} */
async function record({ seconds = 0 }, signal, show) {
  let level = -Infinity;
  show({ seconds: 0, of: seconds, level });
  const stop = await startMicrophone(undefined, (latest) => {
    level = latest;
  });
  await pass(seconds, signal, (passed) => show({ seconds: passed, of: seconds, level }));
  return { recording: new Uint8Array(await stop().arrayBuffer()) };
}

/** @type {Try} */
async function vibrate() {
  buzz();
  return {};
}

/** @type {Try} */
async function saveFile({ file }) {
  const contents = new Blob([file?.text ?? ""], { type: "text/plain" });
  const isSaved = await save(contents, file?.name ?? "");
  return isSaved ? {} : { error: "AbortError" };
}

/** @type {Try} */
async function askIfPersistent() {
  return { persistent: await navigator.storage?.persisted?.() };
}

/** @type {Try} */
async function keepSite() {
  /** @type {OfflineStatus} */
  const { ready, obstacle } = await call("offline");
  return { offline: ready, obstacle };
}

/** @type {Try} */
async function mix({ night = "" }, signal) {
  const begun = performance.now();
  await link.track(night, signal);
  return { seconds: (performance.now() - begun) / 1000 };
}

/** @type {Record<checkup.Try, Try>} */
const tries = {
  wait,
  vibrate,
  record,
  save: saveFile,
  "ask-if-persistent": askIfPersistent,
  "keep-site": keepSite,
  mix,
};

/**
 * Of a failure it gives only the name, since a message may have an address in it.
 * @type {Try}
 */
export async function tryOut(choice, signal, show) {
  try {
    return choice.try ? await tries[choice.try](choice, signal, show) : {};
  } catch (error) {
    return { error: error instanceof Error ? error.name : "Error" };
  }
}
