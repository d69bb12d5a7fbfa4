// Keeps a timer's track up with the timer, which runs on whether or not it is heard.

import { audio } from "./sound-element.js";
import { now } from "./time.js";

/** A track may start this much late, so that no word is lost. In seconds. */
const mostDelay = 2.5;
/** One that plays is put right when it is this far out. In seconds. */
const mostDrift = 5;

/** When the track's start was. */
let begun = 0;
let call = 0;

/** @param {show.Track} track as it has just come */
export function follow(track) {
  begun = now() - track.position;
  call = track.call;
}

/** It goes no further than the call of time, which a page that has slept through it must still play. */
const due = () => Math.min(now() - begun, call);

/** @param {number} wanted where the track would begin, if there were no timer */
export const startingPoint = (wanted) => (Math.abs(due() - wanted) < mostDelay ? wanted : due());

/** @param {number} leeway in seconds */
export function catchUp(leeway = mostDrift) {
  if (audio.currentTime < call && Math.abs(audio.currentTime - due()) > leeway) {
    audio.currentTime = due();
  }
}
