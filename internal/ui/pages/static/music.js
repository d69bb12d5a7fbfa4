// Plays the discussion's calm music round and round. An <audio> element would leave a gap each
// time round, so this is Web Audio, which a locked phone may stop. Nothing depends on it.

import { link } from "./link.js";

/** How quickly the volume changes, and when what has faded is stopped. In seconds. */
const fade = 0.3;
const faded = 2;
const volumeUnderSpeech = 0.4;

/** @typedef {{key: string, volume: GainNode, source: AudioBufferSourceNode}} Loop */

/** @type {AudioContext | undefined} */
let context;
/** @type {Loop | undefined} */
let playing;
/** Whether this page will be asked for music. Until then it leaves the phone's sound to other apps. */
let isExpected = false;

/** Call it inside a tap, which a phone needs before it makes sound. The music comes after its tap has ended. */
export function unlock() {
  if (isExpected) {
    context ??= new AudioContext();
  }
  if (context && context.state !== "running") {
    context.resume();
  }
}

/** @param {Loop} loop */
async function loadAndStart(loop) {
  try {
    const file = await link.track(loop.key, new AbortController().signal);
    loop.source.buffer = await loop.source.context.decodeAudioData(await file.arrayBuffer());
    if (playing === loop) {
      loop.source.start();
    }
  } catch {
    if (playing === loop) {
      playing = undefined; // the next frame tries again
    }
  }
}

/** @param {string} key */
function begin(key) {
  context ??= new AudioContext();
  const volume = new GainNode(context, { gain: 0 });
  const source = new AudioBufferSourceNode(context, { loop: true });
  source.connect(volume).connect(context.destination);
  const loop = { key, volume, source };
  loadAndStart(loop);
  return loop;
}

/** @param {Loop} loop */
function fadeOut({ volume, source }) {
  const { currentTime } = volume.context;
  volume.gain.setTargetAtTime(0, currentTime, fade);
  if (source.buffer) {
    source.stop(currentTime + faded);
  }
}

/** @param {Frame} frame */
export function update({ moderator, show }) {
  isExpected = Boolean(moderator?.speaker && moderator.hasMusic);
  const music = moderator?.speaker ? moderator.music : undefined;
  if (playing && playing.key !== music?.key) {
    fadeOut(playing);
    playing = undefined;
  }
  if (!music) {
    return;
  }
  playing ??= begin(music.key);
  const { gain } = playing.volume;
  const { currentTime } = playing.volume.context;
  gain.cancelScheduledValues(currentTime);
  gain.setTargetAtTime(show ? volumeUnderSpeech : 1, currentTime, fade);
  if (music.until) {
    gain.setTargetAtTime(0, currentTime + music.until, fade);
  }
}
