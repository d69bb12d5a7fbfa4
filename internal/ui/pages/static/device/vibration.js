// Vibrates the night's cues, for a player who cannot hear them.

/* eslint-disable oldest/script -- vibration is looked for first */

/** A cue that is later than this is not given, since it could be taken for the next. In seconds. */
const latest = 1.5;

/** A browser vibrates only after a tap, so the table's page has to be asked. */
let askedFor = false;
let lastGiven = "";

/** A computer's browser may say yes, and have nothing to shake. */
export const canVibrate = () => typeof navigator.vibrate === "function";

export const isAskedFor = () => askedFor;

/** Call it inside a tap. */
export function toggle() {
  askedFor = !askedFor;
  navigator.vibrate(askedFor ? 200 : 0);
}

/**
 * Gives the cue that the show has just come to, once.
 * @param {Frame} frame
 * @param {number} position in seconds
 */
export function follow({ touches, show, moderator }, position) {
  if (!canVibrate() || !(moderator || askedFor) || !show || show.paused) {
    return;
  }
  const due = touches?.filter(({ at }) => at <= position && position < at + latest).pop();
  const name = `${show.id} ${due?.at}`;
  if (due && name !== lastGiven) {
    lastGiven = name;
    navigator.vibrate(due.pattern ?? []);
  }
}
