// Keeps the screen from sleeping during a game.

/* eslint-disable oldest/script -- the Wake Lock is looked for first */

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {{element: HTMLVideoElement, timer: number} | undefined} */
let video;

async function request() {
  try {
    return await navigator.wakeLock.request("screen");
  } catch {
    lock = undefined; // a low battery refuses
    return undefined;
  }
}

/**
 * Plain HTTP has no Wake Lock. But Chrome keeps the screen on for a video that is playing in sight, even a muted
 * one: see video_wake_lock.cc in Chromium. This one is of a blank canvas, so it needs no file and no tap.
 */
function startVideo() {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const element = document.createElement("video");
  Object.assign(element, { id: "awake", ariaHidden: "true", muted: true, playsInline: true });
  element.srcObject = canvas.captureStream();
  document.body.append(element);
  const keepPlaying = () => {
    pen.fillRect(0, 0, 1, 1); // a stream has a frame only when something is drawn
    element.play().catch(() => {});
  };
  keepPlaying();
  return { element, timer: setInterval(keepPlaying, 1000) };
}

/** @param {boolean} plays */
function playVideo(plays) {
  if (plays) {
    video ??= startVideo();
  } else if (video) {
    clearInterval(video.timer);
    video.element.remove();
    video = undefined;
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

/**
 * @param {boolean} awake
 * @param {boolean} atAllCosts even where there is no Wake Lock
 */
export function keepAwake(awake, atAllCosts = false) {
  wanted = awake || atAllCosts;
  takeOrRelease();
  playVideo(atAllCosts && !("wakeLock" in navigator));
}

document.addEventListener("visibilitychange", takeOrRelease);
