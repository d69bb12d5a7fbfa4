// Joins a track's parts into one WAV file, with rests between them.

import { wavFile } from "./wav-file.js";

/** Of a part, as the host writes it: a header, and then 16-bit samples of one channel. */
const headerBytes = 44;
const rateAt = 24;
const sampleBytes = 2;

/**
 * A rest is just off zero. Nobody can hear that, but a browser takes true silence for a page
 * that it may put to sleep. Every rest refers to this one, so an hour takes no more memory.
 */
const restingLevel = 24;
const rest = new Blob([new Int16Array(1 << 18).fill(restingLevel)]);

/** @param {number} bytes */
function restOf(bytes) {
  const whole = Math.floor(bytes / rest.size);
  return [...Array(whole).fill(rest), rest.slice(0, bytes % rest.size)];
}

/**
 * @param {show.Part[]} parts
 * @param {Blob[]} files one for each
 */
export async function joinParts(parts, files) {
  if (parts.length === 1 && parts[0].start === 0) {
    return files[0];
  }
  const header = await files[0].slice(0, headerBytes).arrayBuffer();
  const rate = new DataView(header).getUint32(rateAt, true);
  const starts = parts.map((part) => Math.round(part.start * rate) * sampleBytes);
  const pieces = [];
  let size = 0;
  for (const [i, file] of files.entries()) {
    const room = i + 1 < starts.length ? starts[i + 1] - starts[i] : file.size;
    const samples = file.slice(headerBytes, headerBytes + Math.max(room, 0));
    const gap = Math.max(starts[i] - size, 0);
    pieces.push(...restOf(gap), samples);
    size += gap + samples.size;
  }
  return wavFile(new Blob(pieces), rate);
}
