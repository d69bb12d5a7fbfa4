// Opus and Vorbis in Ogg. Each page counts as a packet.

import { textAt, viewOf } from "./reader.js";

/** @import { Reader } from "./reader.js" */

// Where things are in a page.
const positionAt = 6;
const streamAt = 14;
const segmentCountAt = 26;
const segmentsAt = 27;

/** @param {Uint8Array} start of a file */
export const isOgg = (start) => textAt(start, 0, 4) === "OggS";

/**
 * Its position counts samples. That is 0 in the file's headers, and -1 where no packet ends.
 * @param {Reader} reader
 * @param {number} start
 */
async function pageAt(reader, start) {
  const header = await reader.bytes(start, segmentsAt + 255);
  if (!isOgg(header)) {
    throw new RangeError("no Ogg page");
  }
  const headerSize = segmentsAt + header[segmentCountAt];
  const size = header.subarray(segmentsAt, headerSize).reduce((sum, n) => sum + n, headerSize);
  const view = viewOf(header);
  const position = Number(view.getBigInt64(positionAt, true));
  return { headerSize, size, position, stream: view.getUint32(streamAt) };
}

/** @param {Uint8Array} packet the stream's first */
function rateOf(packet) {
  if (textAt(packet, 0, 8) === "OpusHead") {
    return 48000;
  }
  if (textAt(packet, 1, 6) === "vorbis") {
    return viewOf(packet).getUint32(12, true);
  }
  throw new RangeError("neither Opus nor Vorbis");
}

/** @type {ListPackets} */
export async function listOgg(reader, add) {
  const first = await pageAt(reader, 0);
  const rate = rateOf(await reader.bytes(first.headerSize, 16));
  let headersSize = 0;
  let firstPosition = 0; // a stream that was recorded from its middle starts late
  let seconds = 0;
  for (let start = 0; start + segmentsAt < reader.size;) {
    const { size, position, stream } = await pageAt(reader, start);
    if (stream !== first.stream) {
      throw new RangeError("several streams");
    }
    if (position > 0) {
      firstPosition ||= position;
      seconds = (position - firstPosition) / rate;
    }
    if (!firstPosition) {
      headersSize += size;
    } else if (start + size <= reader.size) {
      add({ start, size, seconds });
    }
    start += size;
  }
  const headers = await reader.bytes(0, headersSize);
  return (packets) => new Blob([headers, ...packets.map(({ data }) => data)]);
}
