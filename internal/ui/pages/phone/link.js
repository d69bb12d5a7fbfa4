// The page's link to a host in a worker of its own.

import { isDialogOpen, watchDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { openFiles } from "./files-dialog.js";
import { explain } from "./refusal.js";
import { areUpdatesHeld, holdUpdates, releaseUpdates, watchUpdateHolds } from "./update-holds.js";
import { say } from "./words.js";
import { call, listenToWorker, post } from "./worker-calls.js";

/** The service worker only hands out what the other worker has put by. */
async function registerServiceWorker() {
  try {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
    post({ type: "service-worker", registered: true });
  } catch {
    post({ type: "service-worker", registered: false });
  }
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * A link may name a narrator. That is for a new game, and is then dropped from the address.
 * @param {Frame} first
 * @param {LinkListener} listener
 */
async function chooseLinkedNarrator(first, listener) {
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

/** @param {LinkListener} listener */
function listen(listener) {
  let started = false;

  /** @param {WorkerNews} news */
  function onNews(news) {
    switch (news.type) {
      case "frame":
        listener.frame(news.frame);
        if (!started) {
          started = true;
          chooseLinkedNarrator(news.frame, listener).catch(listener.problem);
        }
        break;
      case "offline":
        listener.offline(news.status);
        break;
      case "stopped": {
        const why = news.why ?? explain(news.code);
        listener.notice(say("The game has stopped: %s. Reload the page to go on.", why));
        break;
      }
      case "updated":
        if (!areUpdatesHeld()) {
          location.reload();
        }
    }
  }

  function onError() {
    listener.notice(
      say("This browser could not start the game. It needs Safari 15.4, Chrome 94 or newer."),
    );
  }

  listenToWorker(onNews, onError);
  const site = JSON.parse(byId("site").textContent ?? "");
  post({ type: "start", site, base: new URL(".", location.href).href });
  registerServiceWorker();
  watchDialog(() => (isDialogOpen() ? holdUpdates("dialog") : releaseUpdates("dialog")));
  watchUpdateHolds(() => post({ type: "released" }));
  addEventListener("online", () => post({ type: "retry" }));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      post({ type: "retry" });
      call("reloadSettings").catch(listener.problem); // another tab may have changed them
    }
  });
}

/** @type {Link} */
export const link = {
  listen,
  tap: (tap) => call("tap", tap),
  report: (report) => call("report", report),
  async track(key, signal) {
    /** @type {BlobPart[]} */
    const parts = [];
    const type = await call("mix", key, { signal, parts });
    return new Blob(parts.splice(0), { type });
  },
  async studio(ask, audio) {
    const samples = await audio?.arrayBuffer();
    const done = await call("studio", { ask, audio: new Uint8Array(samples ?? []) });
    return done.file ? new Blob([done.file], { type: done.type }) : done;
  },
  tool: { label: () => say("Files"), open: openFiles },
};
