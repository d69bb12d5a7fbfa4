// Keeps the screen from sleeping during a game.

/* eslint-disable oldest/script -- the Wake Lock is looked for first */

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

async function request() {
  try {
    return await navigator.wakeLock.request("screen");
  } catch {
    lock = undefined; // a low battery refuses
    return undefined;
  }
}

function takeOrRelease() {
  if (!("wakeLock" in navigator)) {
    return;
  }
  if (wanted && !document.hidden) {
    lock ??= request();
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  takeOrRelease();
}

document.addEventListener("visibilitychange", takeOrRelease);
