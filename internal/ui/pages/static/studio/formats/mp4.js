// M4A, MP4, MOV and 3GP: voice memos, videos, and what Safari records in fragments.

import { Fields, box, boxHeader, child, children, numbers } from "./mp4-boxes.js";
import { textAt } from "./reader.js";

/** @import { Bytes } from "./mp4-boxes.js" */
/** @import { Reader } from "./reader.js" */

/** @typedef {{start: number, size: number, ticks: number}} Sample what MP4 calls a packet */
/** @typedef {{id: number, ticksASecond: number, media: Bytes, defaults: {ticks: number, size: number}}} Track */

/** @param {Uint8Array} start of a file */
export const isMP4 = (start) => textAt(start, 4, 4) === "ftyp";

/**
 * @param {Reader} reader
 * @param {string} wanted type
 */
async function* topBoxes(reader, wanted) {
  for (let start = 0; start + 8 <= reader.size;) {
    const { type, headerSize, size } = boxHeader(
      await reader.bytes(start, 16),
      reader.size - start,
    );
    if (type === wanted) {
      yield { start, contents: await reader.bytes(start + headerSize, size - headerSize) };
    }
    start += size;
  }
}

/**
 * @param {Reader} reader
 * @param {string} type
 */
async function firstBox(reader, type) {
  const first = await topBoxes(reader, type).next();
  if (first.done) {
    throw new RangeError(`no ${type} box`);
  }
  return first.value.contents;
}

/** @param {Bytes} header of a track or its media, which starts with two dates */
function fieldAfterDates(header) {
  const fields = new Fields(header);
  fields.at += fields.version === 1 ? 16 : 8;
  return fields.next();
}

/**
 * What a fragment's samples are, unless it says otherwise.
 * @param {Bytes} movie
 * @param {number} id of the track
 */
function defaultsOf(movie, id) {
  for (const defaults of children(movie, "mvex").flatMap((all) => children(all, "trex"))) {
    const fields = new Fields(defaults);
    if (fields.next() === id) {
      fields.next(); // its description
      return { ticks: fields.next(), size: fields.next() };
    }
  }
  return { ticks: 0, size: 0 };
}

/**
 * @param {Bytes} movie
 * @returns {Track}
 */
function soundTrack(movie) {
  /** @param {Bytes} track */
  const isSound = (track) => textAt(child(track, "mdia", "hdlr"), 8, 4) === "soun";
  const track = children(movie, "trak").find(isSound);
  if (!track) {
    throw new RangeError("no sound track");
  }
  const id = fieldAfterDates(child(track, "tkhd"));
  const media = child(track, "mdia");
  const ticksASecond = fieldAfterDates(child(media, "mdhd"));
  return { id, ticksASecond, media, defaults: defaultsOf(movie, id) };
}

/** @param {Bytes} table */
function* ticksIn(table) {
  const fields = new Fields(child(table, "stts"));
  for (let runs = fields.next(); runs > 0; runs--) {
    const count = fields.next();
    const ticks = fields.next();
    if (ticks === 1 && count > 1) {
      throw new RangeError("uncompressed sound, which is not in packets");
    }
    for (let i = 0; i < count; i++) {
      yield ticks;
    }
  }
}

/**
 * A chunk is so many samples, one after another.
 * @param {Bytes} table
 */
function* chunksIn(table) {
  const [wide] = children(table, "co64");
  const starts = new Fields(wide ?? child(table, "stco"));
  const runs = new Fields(child(table, "stsc"));
  /** The count of samples, by the number of each chunk at which it changes. */
  const changes = new Map();
  for (let left = runs.next(); left > 0; left--) {
    changes.set(runs.next(), runs.next());
    runs.next(); // their description
  }
  const last = starts.next();
  let count = 0;
  for (let number = 1; number <= last; number++) {
    count = changes.get(number) ?? count;
    yield { start: wide ? starts.nextWide() : starts.next(), count };
  }
}

/**
 * @param {Bytes} table
 * @returns {Generator<Sample>}
 */
function* samplesInTable(table) {
  const sizes = new Fields(child(table, "stsz"));
  const commonSize = sizes.next();
  sizes.next(); // their count
  const ticks = ticksIn(table);
  for (const chunk of chunksIn(table)) {
    let { start } = chunk;
    for (let i = 0; i < chunk.count; i++) {
      const size = commonSize || sizes.next();
      yield { start, size, ticks: ticks.next().value ?? 0 };
      start += size;
    }
  }
}

/** Which fields a fragment's header has, and its runs. */
const headerHas = { base: 0x1, description: 0x2, ticks: 0x8, size: 0x10 };
const runHas = {
  offset: 0x1,
  firstFlags: 0x4,
  ticks: 0x100,
  size: 0x200,
  flags: 0x400,
  delay: 0x800,
};

/**
 * @param {Bytes} fragment of one track
 * @param {number} fragmentStart
 * @param {Track} track
 * @returns {Generator<Sample>}
 */
function* samplesInFragment(fragment, fragmentStart, track) {
  const header = new Fields(child(fragment, "tfhd"));
  if (header.next() !== track.id) {
    return;
  }
  const base = header.flags & headerHas.base ? header.nextWide() : fragmentStart;
  header.nextIf(headerHas.description);
  const usualTicks = header.nextIf(headerHas.ticks) ?? track.defaults.ticks;
  const usualSize = header.nextIf(headerHas.size) ?? track.defaults.size;
  let start = base;
  for (const run of children(fragment, "trun").map((each) => new Fields(each))) {
    const count = run.next();
    const offset = run.nextIf(runHas.offset);
    start = offset === undefined ? start : base + offset;
    run.nextIf(runHas.firstFlags);
    for (let i = 0; i < count; i++) {
      const ticks = run.nextIf(runHas.ticks) ?? usualTicks;
      const size = run.nextIf(runHas.size) ?? usualSize;
      run.nextIf(runHas.flags);
      run.nextIf(runHas.delay);
      yield { start, size, ticks };
      start += size;
    }
  }
}

/**
 * Writes a plain file of one track, with the original's description of its sound.
 * @param {Bytes} fileType
 * @param {Track} track
 * @param {LoadedPacket[]} packets
 */
function wrap(fileType, { media, ticksASecond }, packets) {
  const count = packets.length;
  const ticks = packets.map((packet) => packet.ticks ?? 0);
  const length = ticks.reduce((sum, each) => sum + each, 0);
  const one = 0x10000;
  const fullVolume = 0x1000000;
  const unturned = [one, 0, 0, 0, one, 0, 0, 0, 0x40000000];
  const anyLanguage = 0x55c40000;

  const start = box("ftyp", fileType);
  const table = box(
    "stbl",
    box("stsd", child(media, "minf", "stbl", "stsd")),
    box("stts", numbers([0, count, ...ticks.flatMap((each) => [1, each])])),
    box("stsc", numbers([0, 1, 1, count, 1])), // one chunk
    box("stsz", numbers([0, 0, count, ...packets.map(({ size }) => size)])),
    box("stco", numbers([0, 1, start.size + 8])),
  );
  const inThisFile = box("dinf", box("dref", numbers([0, 1]), box("url ", numbers([1]))));
  const trackHeader = [3, 0, 0, 1, 0, length, 0, 0, 0, fullVolume, ...unturned, 0, 0];
  const track = box(
    "trak",
    box("tkhd", numbers(trackHeader)),
    box(
      "mdia",
      box("mdhd", numbers([0, 0, 0, ticksASecond, length, anyLanguage])),
      box("hdlr", child(media, "hdlr")),
      box("minf", box("smhd", numbers([0, 0])), inThisFile, table),
    ),
  );
  const movieHeader = [0, 0, 0, ticksASecond, length, one, fullVolume, 0, 0, ...unturned];
  const movie = box("moov", box("mvhd", numbers([...movieHeader, 0, 0, 0, 0, 0, 0, 2])), track);
  return new Blob([start, box("mdat", ...packets.map(({ data }) => data)), movie]);
}

/** @type {ListPackets} */
export async function listMP4(reader, add) {
  const fileType = await firstBox(reader, "ftyp");
  const track = soundTrack(await firstBox(reader, "moov"));
  let elapsed = 0;
  /** @param {Iterable<Sample>} samples */
  function addAll(samples) {
    for (const sample of samples) {
      if (sample.size === 0 || sample.start + sample.size > reader.size) {
        throw new RangeError("a sample is not in the file");
      }
      add({ ...sample, seconds: elapsed / track.ticksASecond });
      elapsed += sample.ticks;
    }
  }
  addAll(samplesInTable(child(track.media, "minf", "stbl")));
  for await (const { start, contents } of topBoxes(reader, "moof")) {
    for (const fragment of children(contents, "traf")) {
      addAll(samplesInFragment(fragment, start, track));
    }
  }
  return (packets) => wrap(fileType, track, packets);
}
