// The one <audio> element that the narration is played in. It keeps going when the tab is hidden or the phone locks.

import { byId } from "./dom.js";
import { isException } from "./failure.js";

/** @import { Track } from "./tracks.js" */

export const audio = /** @type {HTMLAudioElement} */ (byId("voice"));

/** @type {Track | undefined} The one whose file it has. */
export let loaded;
let unlocked = false;

/** @param {Track} track */
export const has = (track) => loaded?.key === track.key && !audio.error;

export const isSounding = () => !audio.paused && !audio.ended && !audio.error;

/**
 * @param {Track} track
 * @param {string} url of its file
 */
export function put(track, url) {
  if (!has(track)) {
    audio.src = url;
    loaded = track;
  }
}

/** @param {number} position in seconds */
export function seek(position) {
  if (audio.currentTime !== position) {
    audio.currentTime = position;
  }
}

/** @param {() => void} onRefusal is called if the browser wants a tap first */
export function play(onRefusal) {
  if (!audio.paused || audio.ended) {
    return;
  }
  audio.play().catch((error) => {
    if (isException(error, "NotAllowedError")) {
      onRefusal();
    }
  });
}

/** Call it inside a tap: a phone then lets the element play later by itself. */
export function unlock() {
  if (!unlocked && audio.paused) {
    const place = audio.currentTime;
    audio.load();
    audio.currentTime = place;
  }
  unlocked = true;
}

audio.addEventListener("playing", () => {
  unlocked = true;
});
