// Turns a file that a person brings into one that the host reads. Its length is learned first,
// since an hour's voice memo is a small file, and gigabytes of samples. It is decoded in pieces,
// since five minutes of stereo decoded at once take 400 MB.

import { isFrames, listFrames } from "./formats/frames.js";
import { isMatroska, listMatroska } from "./formats/matroska.js";
import { isMP4, listMP4 } from "./formats/mp4.js";
import { isOgg, listOgg } from "./formats/ogg.js";
import { Reader } from "./formats/reader.js";
import { decodeInPieces } from "./pieces.js";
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
 * Refuses a file that is too long. What is not decoded here is passed on as it is: the host reads
 * WAV and FLAC itself, and says what is wrong with a file that it cannot read.
 * @param {Blob} file
 * @param {studio.Recorder} recorder
 * @returns {Promise<Blob>}
 */
export async function wavFromFile(file, recorder) {
  const reader = new Reader(file);
  const contents = await contentsOf(reader, recorder);
  if (!contents) {
    return file;
  }

  const context = new OfflineAudioContext(1, 1, recorder.rate);
  /** @type {Decode} */
  const decode = async (part) => context.decodeAudioData(await part.arrayBuffer());
  return (await wavFrom(decodeInPieces(reader, contents, decode), recorder)) ?? file;
}
