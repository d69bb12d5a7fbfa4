// Plays the narration on this device: one file in one <audio> element, which keeps
// going when the tab is hidden or the phone locks. The server's clock follows it.

import { post } from "./api.js";
import { byId, now } from "./dom.js";

const audio = /** @type {HTMLAudioElement} */ (byId("voice"));

/** @type {Frame | undefined} */
let frame;
/** The show in the element, or "" */
let loaded = "";
let blocked = false;
let unlocked = false;
let reported = 0;

/** @param {string} file */
export const mediaURL = (file) => `media/${file}?ticket=${frame?.server?.ticket}&run=${frame?.moderator?.stamp.run}`;

/** @param {Frame} f */
function serverPosition(f) {
  return f.show ? f.show.position + (f.show.paused ? 0 : now() - f.received) : 0;
}

/** How far the show has got: the sound itself knows best. */
export function position() {
  if (loaded && !blocked) return audio.currentTime;
  return frame ? serverPosition(frame) : 0;
}

/** Whether there is sound for a browser that this page is not making. */
export function needsTap() {
  return frame?.show?.outlet === "browser" && !!frame.moderator && (blocked || !loaded);
}

function report() {
  if (!loaded || !frame?.show) return Promise.resolve();
  reported = now();
  const at = audio.ended ? frame.show.timeline.duration + 1 : audio.currentTime;
  const body = { run: frame.moderator?.stamp.run, show: frame.show.id, position: at, blocked };
  return post("api/follow", body).catch(() => {}); // the server's own clock carries on
}

/** Holds the server too, so that no night passes in silence. */
function block() {
  blocked = true;
  report();
}

function play() {
  audio.play().then(
    () => (unlocked = true),
    (error) => error.name === "AbortError" || block(),
  );
}

/** @param {Frame} f */
function load(f) {
  loaded = mediaURL(`${f.show?.id}.wav`);
  audio.src = loaded;
  // A show that has only just begun is heard from its start; a reload joins in.
  if (serverPosition(f) > 1.5) audio.currentTime = serverPosition(f);
}

/** @param {Frame} f */
export function follow(f) {
  frame = f;
  const mine = f.show?.outlet === "browser" && f.moderator?.speaker;
  if (!f.show || !mine) {
    if (loaded) audio.pause();
    loaded = "";
    blocked = false;
    return;
  }
  if (loaded !== mediaURL(`${f.show.id}.wav`)) {
    blocked = false;
    load(f);
  }
  if (f.show.paused) audio.pause();
  else if (audio.paused && !audio.ended && !blocked) play();
}

/** Call it inside a tap: a phone then lets the element play later by itself. */
export function unlock() {
  if (unlocked || loaded || !frame?.moderator) return;
  audio.src = mediaURL("silence.wav");
  audio.play().then(
    () => (unlocked = true),
    () => {},
  );
}

/** Call it inside a tap, to make this page the one that plays. */
export function playHere() {
  if (!frame?.show || !frame.moderator) return;
  frame.moderator.speaker = true;
  if (!loaded || audio.error) load(frame);
  blocked = false;
  play();
}

audio.addEventListener("playing", report);
audio.addEventListener("ended", report);
audio.addEventListener("error", () => loaded && block());
audio.addEventListener("timeupdate", () => {
  const adrift = frame && Math.abs(audio.currentTime - serverPosition(frame)) > 0.4;
  if (adrift && !audio.paused && now() - reported > 1) report();
});
// A phone call or the lock screen's button stops the sound without us.
audio.addEventListener("pause", () => {
  if (loaded && audio.paused && !audio.ended && frame?.show?.paused === false) block();
});
// While the sound waits for the network, the server must not run on to dawn.
setInterval(() => loaded && !audio.paused && audio.readyState < audio.HAVE_FUTURE_DATA && report(), 1000);
