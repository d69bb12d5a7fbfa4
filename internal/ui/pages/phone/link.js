// The page's link to a host in a worker of its own.

import { isDialogOpen, watchDialog } from "./dialog.js";
import { openFiles } from "./files-dialog.js";
import * as firstFrames from "./first-frames.js";
import { site } from "./this-site.js";
import { areUpdatesHeld, holdUpdates, releaseUpdates, watchUpdateHolds } from "./update-holds.js";
import { say } from "./words.js";
import { HostStopped, call, listenToWorker, post, tryAgain } from "./worker-calls.js";

/** A track whose mixing has been cut off this often is taken for the cause. */
const mostStopsInATrack = 2;

/** @type {LinkListener} */
let listener;
/** @type {Frame | undefined} */
let latest;
/** @type {"running" | "restarting" | "restarted" | "stopped"} It is "restarted" until the next tap. */
let host = "running";
let restarts = 0;
/** @type {Map<string, number>} By the track's key. */
const stopsInTracks = new Map();
/** @type {number | undefined} Until a first night can play, while its files are on their way. */
let secondsLeft;
let isTapHeld = false;
let isWaitTold = false;

/** The service worker only hands out what the other worker has put by. It goes when the site's data is cleared. */
async function registerServiceWorker() {
  try {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}

/**
 * A link may name a narrator. That is for a new game, and is then dropped from the address.
 * @param {Frame} first
 */
async function chooseLinkedNarrator(first) {
  const narrator = new URLSearchParams(location.search).get("narrator");
  if (!narrator) {
    return;
  }
  if (first.round > 0) {
    listener.notice(
      say("This link's narrator is in the settings. The game under way has kept its own."),
    );
    return;
  }
  await call("choose", narrator);
  history.replaceState(history.state, "", location.pathname);
}

/**
 * Every frame passes through here on its way to the page.
 * @param {Frame} frame
 */
function note(frame) {
  latest = frame;
  if (frame.phone?.unsaved) {
    holdUpdates("unsaved");
  } else {
    releaseUpdates("unsaved");
  }
  return frame;
}

/** @param {Frame} fromHost */
async function show(fromHost) {
  const frame = await firstFrames.catchUp(fromHost);
  if (!frame) {
    return;
  }
  const isFirst = !latest;
  listener.frame(note(frame));
  if (isFirst) {
    chooseLinkedNarrator(frame).catch(listener.problem);
  }
}

/** Tells a host who is quicker than the signal how long is left. */
function tellWait() {
  const isWaiting = isTapHeld || (secondsLeft !== undefined && Boolean(latest?.show?.coming));
  if (isWaiting && secondsLeft === undefined) {
    listener.notice(say("The narrator is on the way. It then goes on by itself."));
  } else if (isWaiting) {
    listener.notice(
      say(
        "The narrator is on the way: about %s s more. It then goes on by itself.",
        secondsLeft ?? 0,
      ),
    );
  } else if (isWaitTold) {
    listener.notice("");
  }
  isWaitTold = isWaiting;
}

/**
 * A host that has been started since would take the answer for that of its own request.
 * @param {SpeechRequest} request
 */
async function speakForHost(request) {
  const restartsBefore = restarts;
  const { speak } = await import("./speech.js");
  const spoken = await speak(request);
  if (restarts === restartsBefore) {
    post({ type: "spoken", spoken });
  }
}

/** @param {WorkerNews} news */
async function onNews(news) {
  switch (news.type) {
    case "frame":
      if (host !== "restarting") {
        show(news.frame);
      }
      break;
    case "offline":
      listener.offline(news.status);
      break;
    case "wait":
      secondsLeft = news.seconds;
      tellWait();
      break;
    case "register":
      post({ type: "service-worker", registered: await registerServiceWorker() });
      break;
    case "speak":
      await speakForHost(news.request);
      break;
    case "updated":
      if (!areUpdatesHeld()) {
        location.reload();
      }
  }
}

/** The page keeps its last frame, and its sound plays on, until the new host has taken that up. */
async function onRestarting() {
  host = "restarting";
  restarts += 1;
  listener.notice(latest ? say("The game stopped, and is starting again…") : "");
  let frame;
  try {
    frame = await call("rejoin", latest?.moderator?.track?.key ?? "");
  } catch {
    return; // this host has stopped too
  }
  host = "restarted";
  listener.notice(latest ? say("The game stopped, and is back where it was last saved.") : "");
  show(frame);
}

/** @param {string} why */
function onGivenUp(why) {
  host = "stopped";
  releaseUpdates("unsaved"); // it is lost already
  secondsLeft = undefined;
  isTapHeld = false;
  isWaitTold = false;
  listener.notice(why);
}

/** The signal or the person is back, so whatever had failed may work now. */
function retry() {
  tryAgain();
  post({ type: "retry" });
}

function onClick() {
  if (host === "restarted") {
    host = "running";
    listener.notice("");
  }
  tryAgain();
  post({ type: "click" });
}

function onVisibilityChange() {
  if (!document.hidden) {
    retry();
    call("reloadSettings").catch(listener.problem); // another tab may have changed them
  }
}

/** @param {LinkListener} to */
function listen(to) {
  listener = to;
  firstFrames.begin().then((lobby) => lobby && listener.frame(lobby));
  listenToWorker({ news: onNews, restarting: onRestarting, givenUp: onGivenUp });
  navigator.storage?.persist?.().catch(() => {});
  watchDialog(() => (isDialogOpen() ? holdUpdates("dialog") : releaseUpdates("dialog")));
  watchUpdateHolds(() => post({ type: "released" }));
  addEventListener("online", retry);
  addEventListener("click", onClick, { capture: true });
  document.addEventListener("visibilitychange", onVisibilityChange);
}

/**
 * Makes a call about the frame that the page has, which means nothing to a host that is yet to start.
 * @param {"tap" | "report" | "recordName"} name
 * @param {unknown} arg
 */
async function callAboutFrame(name, arg) {
  if (host === "restarting") {
    throw new HostStopped();
  }
  return note(await call(name, arg));
}

/** @param {Tap} what that no written frame follows */
async function hold(what) {
  isTapHeld = true;
  tellWait();
  const forHost = await firstFrames.forHost(what);
  isTapHeld = false;
  return tap(forHost).finally(tellWait);
}

/**
 * @param {Tap} what
 * @returns {Promise<Frame>}
 */
async function tap(what) {
  if (firstFrames.isOnWrittenFrame(what)) {
    return firstFrames.answer(what) ?? hold(what);
  }
  holdUpdates("tap");
  try {
    return await callAboutFrame("tap", what);
  } finally {
    releaseUpdates("tap");
  }
}

/**
 * Each new host is asked for the coming night, so one that cannot be mixed would stop them all.
 * @param {string} key
 * @param {AbortSignal} signal
 */
async function track(key, signal) {
  const stops = stopsInTracks.get(key) ?? 0;
  if (stops >= mostStopsInATrack) {
    throw new HostStopped(say("This sound keeps stopping the game. Try another narrator."));
  }
  const isHostThere = host !== "stopped";
  /** @type {BlobPart[]} */
  const parts = [];
  try {
    const type = await call("mix", key, { signal, parts });
    return new Blob(parts.splice(0), { type });
  } catch (error) {
    if (error instanceof HostStopped && isHostThere) {
      stopsInTracks.set(key, stops + 1);
    }
    throw error;
  }
}

/** @type {Link} */
export const link = {
  listen,
  tap,
  report: (report) => callAboutFrame("report", report),
  async recordName(player, file) {
    const data = new Uint8Array(await file.arrayBuffer());
    return callAboutFrame("recordName", { player, data });
  },
  track,
  picture: async (key) => new Blob([await call("picture", key)], { type: "image/jpeg" }),
  async studio(ask, audio) {
    const done = await call("studio", { ask, audio: audio ?? new Blob() });
    return done.file ? new Blob([done.file], { type: done.type }) : done;
  },
  speech: site.speech && (async () => (await import("./speech.js")).engine),
  tool: { label: () => say("Files"), open: openFiles },
};
