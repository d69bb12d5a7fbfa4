// WebM and Matroska. A browser's own recordings state no length, so it is taken from their blocks.

import { numberIn, viewOf } from "./reader.js";

/** @import { Reader } from "./reader.js" */

const ids = {
  header: 0x1a45dfa3,
  segment: 0x18538067,
  info: 0x1549a966,
  timestampScale: 0x2ad7b1,
  tracks: 0x1654ae6b,
  track: 0xae,
  trackNumber: 0xd7,
  trackType: 0x83,
  cluster: 0x1f43b675,
  timestamp: 0xe7,
  blockGroup: 0xa0,
  block: 0xa1,
  simpleBlock: 0xa3,
};

/** These are entered and never skipped, so it does not matter that a recorder leaves out their sizes. */
const parents = [ids.segment, ids.info, ids.tracks, ids.cluster, ids.blockGroup];

const audioType = 2;
const keyFrame = 0x80;

/** @param {Uint8Array} start of a file */
export const isMatroska = (start) => numberIn(start.subarray(0, 4)) === ids.header;

/**
 * Reads a number whose first bits say how many bytes it has.
 * @param {Uint8Array} bytes
 */
function variableNumber(bytes) {
  const length = Math.clz32(bytes[0]) - 23;
  if (length > 8) {
    throw new RangeError("no Matroska number");
  }
  const digits = bytes.slice(0, length);
  digits[0] &= 0xff >> length;
  return { length, value: numberIn(digits) };
}

/**
 * @param {Reader} reader
 * @param {number} at
 */
async function elementAt(reader, at) {
  const header = await reader.bytes(at, 12);
  const idLength = variableNumber(header).length;
  const size = variableNumber(header.subarray(idLength));
  const id = numberIn(header.subarray(0, idLength));
  return { id, start: at + idLength + size.length, size: size.value };
}

/**
 * The elements in a stretch of the file, as far as it is whole.
 * @param {Reader} reader
 * @param {number} from
 * @param {number} to
 */
async function* elementsIn(reader, from, to) {
  const smallest = 3;
  for (let at = from; at + smallest <= to;) {
    const element = await elementAt(reader, at);
    const isParent = parents.includes(element.id);
    at = isParent ? element.start : element.start + element.size;
    if (!isParent && at <= to) {
      yield element;
    }
  }
}

/**
 * @param {Reader} reader
 * @param {{start: number, size: number}} entry
 */
async function audioTrackIn(reader, entry) {
  const fields = new Map();
  for await (const { id, start, size } of elementsIn(
    reader,
    entry.start,
    entry.start + entry.size,
  )) {
    fields.set(id, await reader.bytes(start, size));
  }
  if (fields.get(ids.trackType)?.[0] !== audioType || !fields.has(ids.trackNumber)) {
    return undefined;
  }
  const number = numberIn(fields.get(ids.trackNumber));
  return { number, entry: await reader.bytes(entry.start, entry.size) };
}

/** @param {number} value */
const fourBytes = (value) => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];

/**
 * @param {number} id
 * @param {...(number[] | Uint8Array)} contents
 */
function element(id, ...contents) {
  const bytes = contents.flatMap((part) => [...part]);
  const idBytes = fourBytes(id).slice(Math.clz32(id) >> 3);
  const sizeOfFourBytes = 0x10000000;
  return [...idBytes, ...fourBytes(sizeOfFourBytes + bytes.length), ...bytes];
}

/**
 * @param {Uint8Array} header
 * @param {{number: number, entry: Uint8Array}} track
 * @param {LoadedPacket[]} packets each a block from its flags on
 */
function wrap(header, track, packets) {
  const clusters = packets.map(({ seconds, data }) => {
    const milliseconds = Math.round(1000 * Math.max(seconds - packets[0].seconds, 0));
    const blockHeader = [0x80 | track.number, 0, 0, data[0] | keyFrame];
    return element(
      ids.cluster,
      element(ids.timestamp, fourBytes(milliseconds)),
      element(ids.simpleBlock, blockHeader, data.subarray(1)),
    );
  });
  const info = element(ids.info, element(ids.timestampScale, fourBytes(1e6)));
  const tracks = element(ids.tracks, element(ids.track, track.entry));
  const file = [element(ids.header, header), element(ids.segment, info, tracks, ...clusters)];
  return new Blob(file.map((bytes) => Uint8Array.from(bytes)));
}

/** @type {ListPackets} */
export async function listMatroska(reader, add) {
  const first = await elementAt(reader, 0);
  const header = await reader.bytes(first.start, first.size);
  let track;
  let secondsATick = 0.001;
  let clusterTicks = 0;
  let firstTicks;
  for await (const { id, start, size } of elementsIn(reader, 0, reader.size)) {
    if (id === ids.timestampScale) {
      secondsATick = numberIn(await reader.bytes(start, size)) / 1e9;
    } else if (id === ids.track) {
      track ??= await audioTrackIn(reader, { start, size });
    } else if (id === ids.timestamp) {
      clusterTicks = numberIn(await reader.bytes(start, size));
    } else if (id === ids.simpleBlock || id === ids.block) {
      const block = await reader.bytes(start, 10);
      const number = variableNumber(block);
      if (number.value === track?.number) {
        const ticks = clusterTicks + viewOf(block).getInt16(number.length);
        const flagsAt = number.length + 2;
        firstTicks ??= ticks;
        const seconds = (ticks - firstTicks) * secondsATick;
        add({ start: start + flagsAt, size: size - flagsAt, seconds });
      }
    }
  }
  if (!track) {
    throw new RangeError("no sound track");
  }
  const found = track;
  return (packets) => wrap(header, found, packets);
}
