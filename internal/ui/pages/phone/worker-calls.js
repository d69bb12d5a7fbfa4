// The page's end of the worker that the host runs in. When that worker dies, this starts another.

import { Refusal, explain } from "./refusal.js";
import { sleep } from "./time.js";
import { WatchedWorker } from "./watched-worker.js";
import { say } from "./words.js";

/**
 * @typedef {object} OpenCall
 * @property {string} name
 * @property {(value: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {BlobPart[]} [parts]
 */

/**
 * @typedef {object} WorkerListener
 * @property {(news: WorkerNews) => void} news takes whatever is not the answer to a call
 * @property {() => void} restarting says that the host has stopped. Calls from now on wait for the next one
 * @property {(why: string) => void} givenUp says that no other will be started until `tryAgain`
 */

/** The wait before each restart in a row, in seconds. After the last, it is given up. */
const restartDelays = [0, 1, 3];

/** These calls may decode minutes of sound or read hundreds of games, with no break in which to answer a ping. */
const slowCalls = ["studio", "addPack", "backup", "restore", "bringBack"];
const slowCallFactor = 10;
/** In seconds. It doubles whenever it runs out, so that work that is only slow gets done in the end. */
let patience = 30;

/** @type {((to: WorkerListener) => void)[]} What happened before the page was ready to hear of it. */
const untold = [];
/** @type {WorkerListener} */
let listener = {
  news: (news) => untold.push((to) => to.news(news)),
  restarting: () => untold.push((to) => to.restarting()),
  givenUp: (why) => untold.push((to) => to.givenUp(why)),
};
/** @type {ToWorker} */
let startMessage;
/** @type {WatchedWorker} */
let worker;
/** @type {ToWorker[] | undefined} What waits for a worker, while there is none. */
let queued = [];
/** @type {string | undefined} */
let whyGivenUp;
let restartsInARow = 0;
let hasEverRun = false;

/** @type {Map<number, OpenCall>} */
const openCalls = new Map();
let lastID = 0;

/** @param {ToWorker} message */
export function post(message) {
  if (queued) {
    queued.push(message);
  } else {
    worker.post(message);
  }
}

/** The refusal of a call whose host stopped before it answered. */
export class HostStopped extends Refusal {
  constructor(error = say("The game stopped, so that may not have been done.")) {
    super({ error, code: "unknown" });
  }
}

/**
 * Makes a call that worker.js or cmd/phone/calls.go answers. One that is cut off is never repeated, since it may have been done.
 * @param {string} name
 * @param {unknown} [arg]
 * @param {{signal?: AbortSignal, parts?: BlobPart[]}} streaming for an answer that comes in parts
 * @returns {Promise<any>}
 */
export function call(name, arg, { signal, parts } = {}) {
  if (whyGivenUp) {
    return Promise.reject(new HostStopped(whyGivenUp));
  }
  lastID += 1;
  const id = lastID;
  post({ type: "call", id, name, arg });
  signal?.addEventListener("abort", () => post({ type: "cancel", id }));
  return new Promise((resolve, reject) => openCalls.set(id, { name, resolve, reject, parts }));
}

/** @param {import("./watched-worker.js").WorkerMessage} message */
function onMessage(message) {
  switch (message.type) {
    case "part":
      openCalls.get(message.id)?.parts?.push(new Blob([message.part])); // all at once would hold the page up
      break;
    case "answer":
      openCalls.get(message.id)?.resolve(message.value);
      openCalls.delete(message.id);
      break;
    case "refusal":
      openCalls.get(message.id)?.reject(new Refusal(message.refusal));
      openCalls.delete(message.id);
      break;
    case "fetched":
      if (whyGivenUp && mayRestart()) {
        restart();
      }
      break;
    default:
      hasEverRun ||= message.type === "frame";
      listener.news(message);
  }
}

/** @param {Stoppage} stoppage */
function describe({ code, why }) {
  if (code === "too-old") {
    return say("This browser could not start the game. It needs Safari 15.4, Chrome 97 or newer.");
  }
  const cause = why ?? explain(code === "silent" ? "unknown" : code);
  return say("The game has stopped: %s. Reload the page to go on.", cause);
}

const mayRestart = () => restartsInARow < restartDelays.length;

/** @param {Stoppage} reported */
function onStop(reported) {
  // A browser that is short of memory may fail to compile what it has run before.
  /** @type {Stoppage} */
  const stoppage = reported.code === "too-old" && hasEverRun ? { code: "unknown" } : reported;
  for (const open of openCalls.values()) {
    open.reject(new HostStopped());
  }
  openCalls.clear();
  if (stoppage.code === "silent") {
    patience *= 2;
  }
  if (stoppage.code !== "too-old" && !stoppage.isFetching && mayRestart()) {
    restart();
    return;
  }
  // The worker is left running, since it may yet fetch what it lacks, or a version that works.
  whyGivenUp = describe(stoppage);
  listener.givenUp(whyGivenUp);
}

function patienceNow() {
  const isSlow = [...openCalls.values()].some(({ name }) => slowCalls.includes(name));
  return isSlow ? patience * slowCallFactor : patience;
}

function start() {
  try {
    worker = new WatchedWorker({ onMessage, onStop, patience: patienceNow });
  } catch {
    onStop({ code: "too-old" });
    return;
  }
  const messages = [startMessage, ...(queued ?? [])];
  queued = undefined;
  messages.forEach(post);
}

async function restart() {
  const delay = restartDelays[restartsInARow];
  restartsInARow += 1;
  whyGivenUp = undefined;
  queued = [];
  listener.restarting();
  await Promise.all([worker?.end(), sleep(delay)]);
  start();
}

/** Call it when a person has done something, or come back. Restarts that follow are then no loop. */
export function tryAgain() {
  restartsInARow = 0;
  if (whyGivenUp) {
    restart();
  }
}

/**
 * Passes on whatever has happened so far, and all that follows.
 * @param {WorkerListener} to
 */
export function listenToWorker(to) {
  listener = to;
  for (const tell of untold.splice(0)) {
    tell(to);
  }
}

/**
 * @param {Site} site
 * @param {string} base
 */
export function startWorker(site, base) {
  startMessage = { type: "start", site, base };
  start();
}
