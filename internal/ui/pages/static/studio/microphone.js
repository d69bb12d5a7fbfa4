// Records a person's voice as a WAV file.

import { openMicrophone } from "../device/microphone.js";
import { wavFile } from "../wav-file.js";
import { beginRecording, storePiece } from "./rescue.js";
import { joinPCM, toPCM } from "./wav.js";

/** @import { PCM } from "./wav.js" */

/**
 * @callback OnSound
 * @param {number} level the latest peak, in decibels
 * @param {number} seconds recorded so far
 * @returns {void}
 */

// These are in seconds.
const click = 0.12; // of the button, which is cut from both ends
const storeEvery = 1;
const reportEvery = 0.05;

/** How fast the level falls after a peak, in decibels a second. */
const levelFall = 40;

/** @param {Float32Array} samples */
function peakDecibels(samples) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return 20 * Math.log10(peak);
}

/** The samples so far, which come in blocks of one length. */
class Recording {
  /** @type {PCM[]} */
  blocks = [];
  blockSeconds = 1;
  level = -Infinity;
  // These count blocks.
  stored = 0;
  reported = 0;

  /**
   * @param {number} rate
   * @param {OnSound} onSound
   * @param {boolean} isStored
   */
  constructor(rate, onSound, isStored) {
    this.rate = rate;
    this.isStored = isStored;
    this.onSound = onSound;
  }

  /** @param {number} block */
  secondsSince(block) {
    return (this.blocks.length - block) * this.blockSeconds;
  }

  /** @param {Float32Array} samples */
  add(samples) {
    this.blocks.push(toPCM(samples));
    this.blockSeconds = samples.length / this.rate;
    this.level = Math.max(peakDecibels(samples), this.level - levelFall * this.blockSeconds);
    if (this.secondsSince(this.stored) > storeEvery) {
      this.store();
    }
    if (this.secondsSince(this.reported) > reportEvery) {
      this.reported = this.blocks.length;
      this.onSound(this.level, this.secondsSince(0));
    }
  }

  store() {
    if (this.isStored) {
      storePiece(this.stored, joinPCM(this.blocks.slice(this.stored)));
    }
    this.stored = this.blocks.length;
  }

  /** @param {boolean} isMarked by times, which cutting its start would move */
  finish(isMarked) {
    this.store();
    const clickBlocks = Math.ceil(click / this.blockSeconds);
    const kept = isMarked ? this.blocks : this.blocks.slice(clickBlocks, -clickBlocks);
    return wavFile(new Blob(kept), this.rate);
  }
}

/**
 * Records until it is told to stop. Each second is stored as it comes.
 * @param {studio.Tap | undefined} tap what the recording is for; without one, nothing is stored
 * @param {OnSound} onSound
 * @returns {Promise<() => Blob>} to stop
 */
export async function startMicrophone(tap, onSound) {
  const context = new AudioContext(); // before anything is awaited, while the tap still allows it
  /** @type {Awaited<ReturnType<typeof openMicrophone>> | undefined} */
  let microphone;
  function release() {
    microphone?.close();
    context.close();
  }

  try {
    microphone = await openMicrophone();
    await context.audioWorklet.addModule(new URL("samples-worklet.js", import.meta.url));
    if (tap) {
      await beginRecording(tap, context.sampleRate);
    }
    const recording = new Recording(context.sampleRate, onSound, Boolean(tap));
    const worklet = new AudioWorkletNode(context, "samples", {
      channelCount: 1,
      channelCountMode: "explicit",
    });
    worklet.port.onmessage = (event) => recording.add(event.data);
    context.createMediaStreamSource(microphone.stream).connect(worklet);
    worklet.connect(context.destination); // its output is silent, but it runs only when connected
    await context.resume();
    return () => {
      worklet.port.onmessage = null;
      release();
      return recording.finish(tap?.marks !== undefined);
    };
  } catch (error) {
    release();
    throw error;
  }
}
