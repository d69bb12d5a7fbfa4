// The page's end of the speech engine's workers. Kokoro's is started for a line, and ended when it has been idle.

import { isStored, obtain, offerRemoval } from "./speech-dialog.js";
import { base, site } from "./this-site.js";

/** In milliseconds. */
const longestIdle = 60000;
/** It is stored while the engine runs, and taken away by any orderly end. */
const runningKey = `${location.pathname} speaking`;

/** @type {Worker | undefined} */
let kokoro;
/** @type {Worker | undefined} It lasts for one request, since ending it is the only way to free its memory at once. */
let espeak;
const isRunning = () => kokoro !== undefined || espeak !== undefined;
/** @type {((answer: Spoken) => void) | undefined} The host asks one thing at a time. */
let onAnswer;
let idleTimer = 0;

/** @param {boolean} isAtWork */
function noteRunning(isAtWork) {
  try {
    if (isAtWork) {
      localStorage.setItem(runningKey, "yes");
    } else {
      localStorage.removeItem(runningKey);
    }
  } catch {
    // where storage is forbidden, the engine cannot have been stored either
  }
}
addEventListener("pagehide", () => isRunning() && noteRunning(false));

/** Reports whether the engine killed the last page. It says so only once. */
function takeNewsOfKill() {
  try {
    const wasRunning = !isRunning() && localStorage.getItem(runningKey) !== null;
    noteRunning(onAnswer !== undefined);
    return wasRunning;
  } catch {
    return false;
  }
}

/** @param {Spoken} answer */
function answerHost(answer) {
  const waiting = onAnswer;
  onAnswer = undefined;
  espeak?.terminate();
  espeak = undefined;
  noteRunning(false);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(stop, longestIdle);
  waiting?.(answer);
}

/** @param {string} why */
function endWorkers(why) {
  kokoro?.terminate();
  kokoro = undefined;
  answerHost({ why });
  clearTimeout(idleTimer);
}

function stop() {
  if (isRunning()) {
    endWorkers("stopped");
  }
}

function start() {
  const started = new Worker(new URL("speech-worker.js", import.meta.url), { type: "module" });
  started.onerror = (event) => endWorkers(event.message ?? "its worker did not start");
  started.onmessage = (/** @type {MessageEvent<Spoken>} */ { data }) => {
    if (data.why === undefined) {
      answerHost(data);
    } else {
      endWorkers(data.why); // a model that has run out of memory is no use
    }
  };
  return started;
}

/**
 * Answers one of the host's requests. It fetches nothing.
 * In WebKit the engine has crashed on a line that it otherwise speaks, so a crash gets one more try, in a new worker.
 * @param {SpeechRequest} request
 */
export async function speak(request) {
  const answer = await ask(request);
  return answer.why?.startsWith("RuntimeError") ? ask(request) : answer;
}

/**
 * @param {SpeechRequest} request
 * @returns {Promise<Spoken>}
 */
async function ask(request) {
  if (!(await isStored())) {
    return { why: "they have not been fetched" };
  }
  if (onAnswer) {
    endWorkers("stopped"); // the host that asked has died
  }
  clearTimeout(idleTimer);
  noteRunning(true);
  if (request.do === "sound") {
    kokoro ??= start();
  } else {
    espeak = start();
  }
  (espeak ?? kokoro)?.postMessage(/** @type {ToSpeechWorker} */ ({ site, base, request }));
  return new Promise((resolve) => {
    onAnswer = resolve;
  });
}

/** @type {SpeechEngine} */
export const engine = { obtain, stop, takeNewsOfKill, isStored, offerRemoval };
