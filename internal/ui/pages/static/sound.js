// Plays the narration on this device: one file in one <audio> element, which keeps
// going when the tab is hidden or the phone locks. The host's clock follows it.

import { byId, now, tell } from "./dom.js";
import { link } from "./link.js";
import { messageOf, sleep } from "./refusal.js";
import { keepOnly, urlOf } from "./tracks.js";

const audio = /** @type {HTMLAudioElement} */ (byId("voice"));

/** A track that began less than this ago is heard from its start. In seconds. */
const fresh = 2.5;

/** @type {Frame | undefined} */
let frame;
/** @type {(frame: Frame) => void} */
let receive = () => {};
/** The key of what is in the element. */
let loaded = "";
/**
 * The track that this page plays. Its wish is a Pause or Play from here that the host has yet to hear of.
 * @typedef {{id: string, ready: boolean, blocked: boolean, wish?: "held" | "resumed"}} Playing
 * @type {Playing | undefined}
 */
let mine;
/** The night is playing ahead of the host's word. */
let eager = false;
let unlocked = false;

const track = () => frame?.moderator?.track;
const wantsQuiet = () => !!mine?.blocked || (mine?.wish ? mine.wish === "held" : !!track()?.paused);

/** @param {{position: number, paused: boolean} | null | undefined} clock */
const hostPosition = (clock) =>
  clock && frame ? clock.position + (clock.paused ? 0 : now() - frame.received) : 0;

/** How far the show has got: the sound itself knows best. */
export const position = () =>
  mine?.ready && !track()?.timed ? audio.currentTime : hostPosition(frame?.show);

/** Whether there is sound for a browser that this page is not making. */
export const needsTap = () =>
  !!track() && (mine ? mine.blocked || mine.wish === "held" : !!frame?.show);

let reported = 0;
let reporting = false;
let unreported = false;

/** Tells the host where the sound is, and goes on trying until it has heard. */
async function report() {
  [unreported, reported] = [true, now()];
  if (reporting) return;
  reporting = true;
  while (unreported && mine && frame?.moderator?.track) {
    unreported = false;
    const [sender, wish] = [mine, mine.wish];
    const state =
      mine.ready && audio.ended
        ? "ended"
        : (wish ?? (mine.ready && !audio.paused && !mine.blocked ? "playing" : "silent"));
    const { stamp, track: playing } = frame.moderator;
    try {
      const next = await link.follow({
        run: stamp.run,
        track: playing.id,
        state,
        position: mine.ready ? audio.currentTime : playing.position,
      });
      if (sender.wish === wish) sender.wish = undefined;
      receive(next);
    } catch {
      unreported = true;
      await sleep(1);
    }
  }
  reporting = false;
}

function obey() {
  const player = mine;
  if (!player?.ready) return;
  if (wantsQuiet()) audio.pause();
  else if (audio.paused && !audio.ended)
    audio.play().catch((error) => error.name === "AbortError" || block(player));
}

/** @param {Playing} player */
function block(player) {
  player.blocked = true;
  report();
}

/**
 * @param {string} key
 * @param {string} url
 */
function load(key, url) {
  if (loaded !== key || audio.error) audio.src = url;
  loaded = key;
}

/**
 * @param {Playing} player
 * @param {Track} next
 */
async function start(player, next) {
  if (!eager || loaded !== next.key) {
    audio.pause();
    eager = false;
    const asked = now();
    try {
      const url = await urlOf(next.key);
      if (mine !== player) return;
      load(next.key, url);
    } catch (error) {
      if (mine !== player) return;
      tell("problem", messageOf(error));
      return block(player);
    }
    const late = next.timed && (next.position > 0.5 || now() - asked > fresh);
    const from = late ? hostPosition(track()) : next.position > fresh ? next.position : 0;
    if (audio.currentTime !== from) audio.currentTime = from;
  }
  [player.ready, eager] = [true, false];
  obey();
}

/**
 * Mixes the coming night ahead, and leaves it in the element when that is free.
 * @param {string} key
 */
async function prepare(key) {
  const playing = track();
  try {
    if (mine && playing) await urlOf(playing.key);
    if (frame?.moderator?.night !== key) return;
    const url = await urlOf(key);
    if (!mine && !eager && frame.moderator?.night === key) load(key, url);
  } catch {
    // playing it will say why
  }
}

/** @param {Frame} next */
export function follow(next) {
  frame = next;
  const { moderator } = next;
  const plays = moderator?.speaker || mine?.wish === "resumed";
  const playing = plays ? moderator?.track : null;
  const id = `${moderator?.stamp.run} ${playing?.id}`;
  keepOnly(playing?.key, moderator?.night);
  if (eager && playing?.key !== loaded) return;
  if (!playing) {
    mine = undefined;
    audio.pause();
  } else if (mine?.id !== id) {
    start((mine = { id, ready: false, blocked: false }), playing);
  }
  obey();
  if (plays && moderator?.night) prepare(moderator.night);
}

/** Pauses at once, whether or not the host can be reached. It reports whether this page was the one playing. */
export function hold() {
  if (!mine?.ready) return false;
  if (track()?.timed)
    mine.blocked = true; // the timer itself runs on
  else mine.wish = "held";
  audio.pause();
  report();
  return true;
}

/** Call it inside a tap, to play on, here. It reports whether there is anything to play. */
export function resume() {
  const playing = track();
  if (!playing) return false;
  unlock();
  mine ??= { id: `${frame?.moderator?.stamp.run} ${playing.id}`, ready: false, blocked: false };
  [mine.blocked, mine.wish] = [false, "resumed"];
  if (!mine.ready || audio.error) start(Object.assign(mine, { ready: false }), playing);
  else if (playing.timed) audio.currentTime = hostPosition(playing);
  obey();
  report();
  return true;
}

/** Call it inside a tap: a phone then lets the element play later by itself. */
export function unlock() {
  if (!unlocked && !mine?.ready && !eager) audio.load();
  unlocked = true;
}

/**
 * Call it inside the tap that asks for the night. One that is mixed starts at once, since it opens on ambience alone.
 * @returns {() => void} to call once the host has answered
 */
export function anticipate() {
  if (!frame?.moderator?.speaker || mine || loaded !== frame.moderator.night) return () => {};
  [eager, unlocked] = [true, true];
  if (audio.currentTime > 0) audio.currentTime = 0;
  audio.play().catch(() => {}); // it is tried again when the host's word comes
  return () => {
    eager = false;
    if (frame) follow(frame);
  };
}

/** @param {(frame: Frame) => void} onFrame takes the answers to reports */
export function connect(onFrame) {
  receive = onFrame;
  audio.addEventListener("playing", report);
  audio.addEventListener("ended", report);
  audio.addEventListener("error", () => mine?.ready && block(mine));
  audio.addEventListener("timeupdate", () => {
    if (!mine?.ready || audio.paused) return;
    if (!track()?.timed) {
      if (now() - reported > 0.8) report();
    } else if (Math.abs(audio.currentTime - hostPosition(track())) > 2 * fresh) {
      audio.currentTime = hostPosition(track());
    }
  });
  // A phone call, a headset or the lock screen stops and starts the sound without us.
  audio.addEventListener("pause", () => audio.paused && !audio.ended && !wantsQuiet() && hold());
  audio.addEventListener("play", () => {
    if (audio.paused || eager) return;
    if (!mine?.ready) audio.pause();
    else if (wantsQuiet()) resume();
  });
  // A browser may freeze a page, sound and all. That is nobody's wish to pause.
  document.addEventListener("resume", () => {
    const playing = track();
    if (!playing || !frame?.moderator || !mine?.ready || (!playing.timed && wantsQuiet())) return;
    if (playing.timed && audio.currentTime < playing.call && hostPosition(playing) > playing.call) {
      link
        .follow({ run: frame.moderator.stamp.run, track: playing.id, state: "missed", position: 0 })
        .then(receive, () => {});
    } else {
      resume();
    }
  });
  addEventListener("pagehide", () => {
    if (mine) block(mine);
    audio.pause();
  });
}
