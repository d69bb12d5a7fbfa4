// Gets a recording from the microphone, or a file, to the host.

import { messageOf } from "../refusal.js";
import { wavFromFile } from "./brought-file.js";
import { startMicrophone } from "./microphone.js";
import { stopPlaying } from "./player.js";
import { forgetRecording } from "./rescue.js";
import { ask, attempt, draw, goOn, state, tell, withTyped } from "./state.js";

/** A Stop this soon after Record is the second half of a double click. In milliseconds. */
const doubleClick = 600;

/**
 * Sends a recording that exists nowhere else, so a refusal must not lose it.
 * @param {import("./rescue.js").Recorded} recorded
 * @param {string | undefined} waiting what to say meanwhile
 */
export async function deliver(recorded, waiting) {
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
export async function startRecording(recorder) {
  tell(undefined);
  stopPlaying();
  /** @type {import("./microphone.js").OnSound} */
  const onSound = (level, seconds) => {
    if (!state.recording) {
      return;
    }
    state.recording.level = level;
    state.recording.seconds = seconds;
    draw();
    if (seconds > recorder.stopAfter) {
      attempt(stopRecording);
    }
  };
  const tap = recorder.marked ? { ...recorder.marked, marks: [] } : withTyped(recorder.tap);
  try {
    const stop = await startMicrophone(tap, onSound);
    const start = { since: performance.now(), level: -Infinity, seconds: 0, lineStart: 0 };
    state.recording = { recorder, tap, stop, marks: tap.marks ?? [], ...start };
  } catch (error) {
    throw new Error(fillIn(state.frame?.words.noMicrophone, messageOf(error)));
  }
}

export async function stopRecording() {
  const { recording } = state;
  if (!recording || performance.now() - recording.since < doubleClick) {
    return;
  }
  state.recording = undefined;
  await deliver(
    { tap: recording.tap, audio: recording.stop() },
    recording.tap.marks && state.frame?.words.sending,
  );
}

/**
 * @param {File} file
 * @param {number} largest in bytes
 */
function checkSize(file, largest) {
  if (file.size > largest) {
    throw new Error(fillIn(state.frame?.words.tooLarge, file.name));
  }
}

/**
 * @param {studio.Upload} upload
 * @param {File} file
 */
export async function sendZip(upload, file) {
  checkSize(file, upload.largest);
  await ask({ ...upload.choice.tap, value: file.name }, file);
}

/**
 * @param {studio.Recorder} recorder
 * @param {File} file
 */
export async function sendFile(recorder, file) {
  checkSize(file, recorder.largest);
  tell(recorder.waiting);
  await ask(withTyped(recorder.tap), await wavFromFile(file, recorder));
  await goOn();
}
