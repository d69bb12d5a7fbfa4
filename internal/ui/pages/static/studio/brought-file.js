// Turns a file that a person brings into one that the host reads. Its length is learned first,
// since an hour's voice memo is a small file, and gigabytes of samples.

import { isFrames, listFrames } from "./formats/frames.js";
import { isMatroska, listMatroska } from "./formats/matroska.js";
import { isMP4, listMP4 } from "./formats/mp4.js";
import { isOgg, listOgg } from "./formats/ogg.js";
import { Reader, textAt } from "./formats/reader.js";
import { channelsOf, decodeInPieces } from "./pieces.js";
import { wavFile } from "../wav-file.js";
import { toPCM } from "./wav.js";

/** @import { Decode } from "./pieces.js" */

const formats = [
  { matches: isMP4, list: listMP4 },
  { matches: isMatroska, list: listMatroska },
  { matches: isOgg, list: listOgg },
  { matches: isFrames, list: listFrames },
];

/** An encoder adds a little silence, which does not count against the limit. In seconds. */
const padding = 0.5;
/** How long a browser is given to tell a file's length, in milliseconds. */
const patience = 15000;

class TooLong extends Error {}

/**
 * @param {number} seconds
 * @param {studio.Recorder} recorder
 */
function checkLength(seconds, recorder) {
  if (seconds > recorder.longest + padding) {
    throw new TooLong(recorder.tooLong);
  }
}

/**
 * Finds a file's packets, unless its format is not one of ours or cannot be followed.
 * @param {Reader} reader
 * @param {studio.Recorder} recorder
 */
async function contentsOf(reader, recorder) {
  const start = await reader.bytes(0, 12);
  const format = formats.find(({ matches }) => matches(start));
  /** @type {Packet[]} */
  const packets = [];
  try {
    const wrap = await format?.list(reader, (packet) => {
      checkLength(packet.seconds, recorder);
      packets.push(packet);
    });
    return wrap && packets.length > 0 ? { packets, wrap } : undefined;
  } catch (error) {
    if (error instanceof RangeError) {
      return undefined;
    }
    throw error;
  }
}

/**
 * What the browser takes a file's length to be, in seconds. It is not finite if it cannot tell.
 * @param {Blob} file
 */
async function statedLength(file) {
  const element = document.createElement("audio");
  const url = URL.createObjectURL(file);
  await new Promise((resolve) => {
    element.onloadedmetadata = resolve;
    element.onerror = resolve;
    setTimeout(resolve, patience);
    element.preload = "metadata";
    element.src = url;
  });
  const { duration } = element;
  element.removeAttribute("src");
  element.load();
  URL.revokeObjectURL(url);
  return duration;
}

/**
 * Keeps to a channel until another is clearly louder, since one may be dead.
 * @param {Float32Array[]} channels
 * @param {number} chosen so far
 */
function chooseChannel(channels, chosen) {
  const powers = channels.map((samples) => samples.reduce((sum, x) => sum + x * x, 0));
  const most = Math.max(...powers);
  return 2 * powers[chosen] >= most ? chosen : powers.indexOf(most);
}

/**
 * @param {AsyncIterable<Float32Array[]>} pieces each a list of channels
 * @param {studio.Recorder} recorder
 * @returns {Promise<Blob | undefined>} nothing if the browser cannot decode them
 */
async function wavFrom(pieces, recorder) {
  const parts = [];
  let channel = 0;
  let count = 0;
  try {
    for await (const channels of pieces) {
      channel = chooseChannel(channels, channel);
      const room = Math.max(recorder.longest * recorder.rate - count, 0);
      parts.push(new Blob([toPCM(channels[channel].subarray(0, room))]));
      count += channels[channel].length;
      checkLength(count / recorder.rate, recorder); // the file may have understated it
    }
  } catch (error) {
    if (error instanceof TooLong) {
      throw error;
    }
    return undefined;
  }
  return wavFile(new Blob(parts), recorder.rate);
}

/**
 * @param {Blob} file
 * @param {Decode} decode
 */
async function* decodeWhole(file, decode) {
  yield channelsOf(await decode(file));
}

/**
 * Refuses a file that is too long. What the browser cannot measure or decode is passed on as it
 * is, for the host to try or to name.
 * @param {Blob} file
 * @param {studio.Recorder} recorder
 * @returns {Promise<Blob>}
 */
export async function wavFromFile(file, recorder) {
  const reader = new Reader(file);
  // The host reads WAV and FLAC itself, a little at a time, and notices a file that has lost its end.
  if (["RIFF", "fLaC"].includes(textAt(await reader.bytes(0, 4), 0, 4))) {
    return file;
  }

  const context = new OfflineAudioContext(1, 1, recorder.rate);
  /** @type {Decode} */
  const decode = async (part) => context.decodeAudioData(await part.arrayBuffer());

  const contents = await contentsOf(reader, recorder);
  if (contents) {
    const wav = await wavFrom(decodeInPieces(reader, contents, decode), recorder);
    if (wav) {
      return wav;
    }
  } else {
    const seconds = await statedLength(file);
    if (!Number.isFinite(seconds)) {
      return file;
    }
    checkLength(seconds, recorder);
  }
  return (await wavFrom(decodeWhole(file, decode), recorder)) ?? file;
}
