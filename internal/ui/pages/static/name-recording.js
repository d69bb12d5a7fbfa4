// Records a player saying their name.

import { startMicrophone } from "./studio/microphone.js";
import { holdUpdates, releaseUpdates } from "./update-holds.js";

/** It stops by itself after this many seconds. */
const longest = 5;

/** @typedef {{level: number, end: (wanted: boolean) => void}} Recording */

/** @type {Recording | undefined} */
let current;

/** The microphone's level in decibels, while it is open. */
export const level = () => current?.level;

/** Ends the recording, and reports whether there was one. */
export function stop() {
  current?.end(true);
  return Boolean(current);
}

/** Closes the microphone, and keeps nothing. */
export function abandon() {
  current?.end(false);
}

/**
 * Call it inside a tap.
 * @param {() => void} onChange
 * @returns {Promise<Blob | undefined>} nothing if it was abandoned
 */
export async function record(onChange) {
  /** @type {Recording} */
  const recording = { level: -Infinity, end: () => {} };
  /** @type {Promise<boolean>} */
  const ended = new Promise((resolve) => {
    recording.end = resolve;
  });
  /** @type {import("./studio/microphone.js").OnSound} */
  function onSound(level, seconds) {
    recording.level = level;
    if (seconds > longest) {
      recording.end(true);
    }
    onChange();
  }

  current = recording;
  holdUpdates("name");
  try {
    const finish = await startMicrophone(undefined, onSound);
    const wanted = await ended;
    const file = finish();
    return wanted ? file : undefined;
  } finally {
    current = undefined;
    releaseUpdates("name");
    onChange();
  }
}
