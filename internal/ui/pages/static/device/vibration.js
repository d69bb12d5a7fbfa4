// Vibrates the night's cues, for a player who cannot hear them.

/* eslint-disable oldest/script -- vibration is looked for first */

import { kept } from "../drafts.js";

/** A cue that is later than this is not given, since it could be taken for the next. In seconds. */
const latest = 1.5;
/** In milliseconds. */
const trialBuzz = 600;

/** The table's page may be a TV, so it has to be asked. */
let askedFor = Boolean(kept("vibrate"));
let isAllowed = false;
let lastGiven = "";

/** A computer's browser may say yes, and have nothing to shake. */
export const canVibrate = () => typeof navigator.vibrate === "function";

export const isAskedFor = () => askedFor;

/** @param {Frame} frame */
export const isOn = ({ touchCues, moderator }) =>
  Boolean(touchCues) && canVibrate() && (Boolean(moderator) || askedFor);

/** A browser vibrates only after a tap, and a reload may forget that there was one. */
export function needsTap() {
  isAllowed ||= Boolean(navigator.vibrate(0));
  return !isAllowed;
}

/** Call it inside a tap. */
export const buzz = () => navigator.vibrate(trialBuzz);

export function toggle() {
  askedFor = !askedFor;
  kept("vibrate", askedFor);
}

/**
 * Gives the cue that the show has just come to, once.
 * @param {Frame} frame
 * @param {number} position in seconds
 * @returns {show.Touch | undefined} the one that it gave
 */
export function follow(frame, position) {
  const { touches, show } = frame;
  if (!isOn(frame) || !show || show.paused || document.hidden) {
    return undefined;
  }
  const due = touches?.filter(({ at }) => at <= position && position < at + latest).pop();
  const name = `${show.id} ${due?.at}`;
  if (!due || name === lastGiven) {
    return undefined;
  }
  lastGiven = name;
  navigator.vibrate(due.pattern ?? []);
  return due;
}
