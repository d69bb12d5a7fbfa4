// The page's link to a host in a worker of its own.

import { openFiles } from "./cabinet.js";
import { byId, tell, write } from "./dom.js";
import { Refusal, messageOf } from "./refusal.js";
import { say } from "./words.js";

const site = JSON.parse(byId("site").textContent ?? "");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void, parts?: BlobPart[]}>} */
const calls = new Map();
let count = 0;

/** @type {Call} */
function call(name, arg, signal, parts) {
  const id = ++count;
  worker.postMessage({ id, name, arg });
  signal?.addEventListener("abort", () => worker.postMessage({ cancel: id }));
  return new Promise((resolve, reject) => calls.set(id, { resolve, reject, parts }));
}

/** @type {Status | undefined} */
let status;

function drawStatus() {
  if (!status) return;
  const { offline, fetching, why } = status;
  document.documentElement.dataset.offline = offline ? "ready" : "no";
  const progress = /** @type {HTMLProgressElement} */ (byId("fetched"));
  Object.assign(progress, {
    hidden: !fetching,
    value: fetching?.done ?? 0,
    max: fetching?.size ?? 1,
  });
  if (fetching)
    write(
      "offline-text",
      say(
        "Fetching, to play with no signal: %s",
        `${Math.floor((100 * fetching.done) / fetching.size)}%`,
      ),
    );
  else if (offline) write("offline-text", say("Ready to play with no signal."));
  else
    write(
      "offline-text",
      why
        ? say("Not yet ready to play with no signal: %s.", say(why))
        : say("Getting ready to play with no signal…"),
    );
  byId("offline").hidden = false;
  byId("offline").classList.toggle("fetching", !!fetching);
}

/** The service worker only hands out what the other worker has put by. */
async function register() {
  try {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
    worker.postMessage({ served: true });
  } catch {
    worker.postMessage({ served: false });
  }
  navigator.storage?.persist?.().catch(() => {});
}

/** A link may name a narrator. That is for a new game, and is then dropped from the address. */
async function followLink(/** @type {Frame} */ first) {
  const narrator = new URLSearchParams(location.search).get("narrator");
  if (!narrator) return;
  if (first.round > 0)
    return tell(
      "link",
      say("This link's narrator is in the settings. The game under way has kept its own."),
    );
  await call("choose", narrator);
  history.replaceState(history.state, "", location.pathname);
}

/** @type {Link} */
export const link = {
  listen(onFrame) {
    let started = false;
    worker.onerror = () =>
      tell(
        "link",
        say("This browser could not start the game. It needs Safari 15.4, Chrome 94 or newer."),
      );
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("frame" in data) {
        onFrame(data.frame);
        drawStatus(); // in its language
        if (!started) followLink(data.frame).catch((error) => tell("problem", messageOf(error)));
        started = true;
      } else if ("status" in data) {
        status = data.status;
        drawStatus();
      } else if ("failed" in data) {
        tell("link", say("The game has stopped: %s. Reload the page to go on.", say(data.failed)));
      } else if ("part" in data) {
        calls.get(data.id)?.parts?.push(new Blob([data.part])); // all at once would hold the page up
      } else if ("updated" in data) {
        location.reload();
      } else {
        const { resolve, reject } = calls.get(data.id) ?? {};
        calls.delete(data.id);
        if (data.error)
          reject?.(new Refusal(data.error.message, data.error.stale ? "stale" : "refused"));
        else resolve?.(data.value);
      }
    };
    worker.postMessage({ site, base: new URL(".", location.href).href });
    register();
    const retry = () => document.hidden || worker.postMessage({ online: true });
    addEventListener("online", retry);
    document.addEventListener("visibilitychange", retry);
  },
  tap: (tap) => call("tap", tap),
  follow: (report) => call("follow", report),
  async track(key, signal) {
    /** @type {BlobPart[]} */
    const parts = [];
    const type = await call("mix", key, signal, parts);
    return new Blob(parts.splice(0), { type });
  },
  async studio(ask, audio) {
    const done = await call("studio", {
      ask,
      audio: new Uint8Array((await audio?.arrayBuffer()) ?? []),
    });
    return done.file ? new Blob([done.file], { type: done.type }) : done;
  },
  tool: { label: () => say("Files"), open: (frame) => openFiles(call, frame) },
};
