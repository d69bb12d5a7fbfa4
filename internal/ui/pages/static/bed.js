// Plays the discussion's calm music round and round. An <audio> element would leave a gap each
// time round, so this is Web Audio, which a locked phone may stop. Nothing depends on it.

import { link } from "./link.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {{key: string, volume: GainNode, source: AudioBufferSourceNode} | undefined} */
let playing;

/** Call it inside a tap, which a phone needs before it makes sound. */
export function unlock() {
  if (context?.state !== "running") context?.resume();
}

/**
 * @param {AudioContext} context
 * @param {string} key
 */
function begin(context, key) {
  const [volume, source] = [
    new GainNode(context, { gain: 0 }),
    new AudioBufferSourceNode(context, { loop: true }),
  ];
  source.connect(volume).connect(context.destination);
  link
    .track(key, new AbortController().signal)
    .then(async (file) => {
      source.buffer = await context.decodeAudioData(await file.arrayBuffer());
      if (playing?.source === source) source.start();
    })
    .catch(() => playing?.source === source && (playing = undefined)); // the next frame tries again
  return { key, volume, source };
}

/** @param {Frame} frame */
export function follow({ moderator, show }) {
  const bed = moderator?.speaker ? moderator.bed : undefined;
  if (context && playing && playing.key !== bed?.key) {
    playing.volume.gain.setTargetAtTime(0, context.currentTime, 0.3);
    if (playing.source.buffer) playing.source.stop(context.currentTime + 2);
    playing = undefined;
  }
  if (!bed) return;
  context ??= new AudioContext();
  const { gain } = (playing ??= begin(context, bed.key)).volume;
  gain.cancelScheduledValues(context.currentTime);
  gain.setTargetAtTime(show ? 0.4 : 1, context.currentTime, 0.3);
  if (bed.until) gain.setTargetAtTime(0, context.currentTime + bed.until, 0.3);
}
