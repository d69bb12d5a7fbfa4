// What a phone has besides the page: a lock screen, a screen that sleeps, and a Back button.

import { byId } from "./dom.js";
import * as sound from "./sound.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

// Safari would otherwise obey the switch that silences the ringer.
if ("audioSession" in navigator)
  Object.assign(/** @type {object} */ (navigator.audioSession), { type: "playback" });

if ("mediaSession" in navigator) {
  navigator.mediaSession.setActionHandler("play", sound.resume);
  navigator.mediaSession.setActionHandler("pause", sound.hold);
  navigator.mediaSession.setActionHandler("stop", sound.hold);
  // Nothing may repeat or skip one role's turn.
  for (const seek of /** @type {const} */ (["seekto", "seekbackward", "seekforward"]))
    navigator.mediaSession.setActionHandler(seek, () => {});
}

/** @param {Frame} frame */
function label(frame) {
  if (
    !("mediaSession" in navigator) ||
    (navigator.mediaSession.metadata?.title ?? "") === frame.title
  )
    return;
  navigator.mediaSession.metadata = new MediaMetadata({
    title: frame.title,
    artist: document.title,
  });
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;
let playing = false;

/* eslint-disable oldest/script -- it is looked for first */
function stayAwake() {
  if (!("wakeLock" in navigator)) return;
  if (playing && !document.hidden) {
    awake ??= navigator.wakeLock.request("screen").catch(() => (awake = undefined)); // a low battery refuses
  } else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}
/* eslint-enable oldest/script */
document.addEventListener("visibilitychange", stayAwake);

/** The browser's history has one entry for each open menu, and one for the sheet. */
const depth = () => Number(history.state?.depth ?? 0);
let menus = 0;
let rewinding = false;

function matchHistory() {
  const wanted = menus + Number(sheet.open);
  if (rewinding) return;
  while (depth() < wanted) history.pushState({ depth: depth() + 1 }, "");
  rewinding = depth() > wanted;
  if (rewinding) history.go(wanted - depth());
}

/** @param {() => Promise<void>} back goes back one menu */
export function watchBackButton(back) {
  new MutationObserver(matchHistory).observe(sheet, { attributeFilter: ["open"] });
  addEventListener("popstate", async () => {
    if (!rewinding) {
      rewinding = true;
      if (sheet.open) sheet.close();
      else if (depth() < menus) await back();
    }
    rewinding = false;
    matchHistory();
  });
}

/** @param {Frame} frame */
export function follow(frame) {
  [playing, menus] = [frame.round > 0, frame.moderator?.trail?.length ?? 0];
  if (frame.moderator) label(frame);
  stayAwake();
  matchHistory();
}
