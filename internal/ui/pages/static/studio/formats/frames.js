// MP3 and bare AAC, which are runs of frames that each say how long they are.

import { textAt } from "./reader.js";

/** @import { Reader } from "./reader.js" */

/** @typedef {{size: number, seconds: number}} FrameSize */

const headerSize = 10; // enough for a frame's, or an ID3 tag's

const aacRates = [
  96000, 88200, 64000, 48000, 44100, 32000, 24000, 22050, 16000, 12000, 11025, 8000,
];
const mpeg1Rates = [44100, 48000, 32000];
const mpeg1Kilobits = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const mpeg2Kilobits = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
/** By the header's version: MPEG 2.5, none, 2 and 1. */
const rateFactors = [0.25, 0, 0.5, 1];

/** @param {Uint8Array} header */
function aacFrame(header) {
  const rate = aacRates[(header[2] >> 2) & 15];
  const size = ((header[3] & 3) << 11) | (header[4] << 3) | (header[5] >> 5);
  const blocks = (header[6] & 3) + 1;
  return rate && size > 7 ? { size, seconds: (1024 * blocks) / rate } : undefined;
}

/** @param {Uint8Array} header */
function mp3Frame(header) {
  const factor = rateFactors[(header[1] >> 3) & 3];
  const rate = mpeg1Rates[(header[2] >> 2) & 3] * factor;
  const kilobits = (factor === 1 ? mpeg1Kilobits : mpeg2Kilobits)[header[2] >> 4];
  if (!rate || !kilobits) {
    return undefined;
  }
  const samples = factor === 1 ? 1152 : 576;
  const padding = (header[2] >> 1) & 1;
  return { size: Math.floor((125 * kilobits * samples) / rate) + padding, seconds: samples / rate };
}

/**
 * @param {Uint8Array} header
 * @returns {FrameSize | undefined}
 */
function frameOf(header) {
  if (header[0] !== 0xff) {
    return undefined;
  }
  if ((header[1] & 0xf6) === 0xf0) {
    return aacFrame(header);
  }
  return (header[1] & 0xe6) === 0xe2 ? mp3Frame(header) : undefined;
}

/**
 * The size of an ID3 tag, or 0.
 * @param {Uint8Array} header
 */
function tagSize(header) {
  if (textAt(header, 0, 3) !== "ID3") {
    return 0;
  }
  return headerSize + header.subarray(6, 10).reduce((sum, byte) => sum * 128 + (byte & 127), 0);
}

/** @param {Uint8Array} start of a file */
export const isFrames = (start) => tagSize(start) > 0 || frameOf(start) !== undefined;

/**
 * What is not sound may look like one frame, but hardly like three in a row.
 * @param {Reader} reader
 * @param {number} start
 */
async function startsRun(reader, start) {
  let at = start;
  for (let count = 0; count < 3; count++) {
    const frame = frameOf(await reader.bytes(at, headerSize));
    if (!frame) {
      return false;
    }
    at += frame.size;
  }
  return true;
}

/**
 * An encoder's first frame may have no sound, but the length of the whole, which no piece must claim.
 * @param {Reader} reader
 * @param {number} start
 */
async function isSummary(reader, start) {
  return /Xing|Info|VBRI/.test(textAt(await reader.bytes(start, 42), 0, 42));
}

/** @type {ListPackets} */
export async function listFrames(reader, add) {
  let seconds = 0;
  let isInRun = false;
  let start = 0;
  while (start < reader.size) {
    const header = await reader.bytes(start, headerSize);
    const frame = frameOf(header);
    const isWhole = frame && start + frame.size <= reader.size;
    if (!isWhole || !(isInRun || (await startsRun(reader, start)))) {
      isInRun = false;
      start += tagSize(header) || 1;
      continue;
    }
    if (isInRun || !(await isSummary(reader, start))) {
      add({ start, size: frame.size, seconds });
      seconds += frame.seconds;
    }
    isInRun = true;
    start += frame.size;
  }
  return (packets) => new Blob(packets.map(({ data }) => data));
}
