// Decodes a file a few seconds at a time. A browser decodes only whole files, and holds several
// copies of their samples as it does, so each piece is wrapped as a short file of its own.

/** @import { Reader } from "./formats/reader.js" */

/** @typedef {(file: Blob) => Promise<AudioBuffer>} Decode */

// These are in seconds.
const pieceLength = 15;
/** A decoder needs what comes before a packet to get it right. */
const leadInLength = 1;
/** The last samples of a file are resampled against silence, so they are taken from the next piece. */
const spoiledEnd = 0.02;

/**
 * Where the first packet is that comes so long after another. It is at least the next.
 * @param {Packet[]} packets
 * @param {number} from
 * @param {number} seconds
 */
function indexAfter(packets, from, seconds) {
  let index = from + 1;
  while (index < packets.length && packets[index].seconds < packets[from].seconds + seconds) {
    index += 1;
  }
  return index;
}

/**
 * @param {Reader} reader
 * @param {Packet[]} packets
 */
async function load(reader, packets) {
  const loaded = [];
  for (const packet of packets) {
    const data = await reader.bytes(packet.start, packet.size);
    loaded.push({ ...packet, data: data.slice() }); // a copy lets go of the video around it
  }
  return loaded;
}

/**
 * The end of a piece, which is decoded again before the next.
 * @param {LoadedPacket[]} piece
 */
function leadInFrom(piece) {
  const fewest = 3; // a decoder may make nothing of the first
  const from = piece[piece.length - 1].seconds - leadInLength;
  return piece.filter(({ seconds }, i) => seconds >= from || i >= piece.length - fewest);
}

/**
 * Gives each piece's channels in turn. They join with no sample lost or repeated.
 * @param {Reader} reader
 * @param {{packets: Packet[], wrap: Wrap}} contents
 * @param {Decode} decode
 */
export async function* decodeInPieces(reader, { packets, wrap }, decode) {
  /** @type {LoadedPacket[]} */
  let leadIn = [];
  for (let from = 0; from < packets.length;) {
    const to = indexAfter(packets, from, pieceLength);
    const piece = [...leadIn, ...(await load(reader, packets.slice(from, to)))];
    const sound = await decode(wrap(piece));
    const spoiled = Math.round(spoiledEnd * sound.sampleRate);
    // Each decoder drops its own amount from a file's start, so the lead-in is measured by decoding it.
    const start = leadIn.length > 0 ? (await decode(wrap(leadIn))).length - spoiled : 0;
    const end = to < packets.length ? sound.length - spoiled : sound.length;
    yield channelsOf(sound).map((samples) => samples.subarray(Math.max(start, 0), end));
    leadIn = leadInFrom(piece);
    from = to;
  }
}

/** @param {AudioBuffer} sound */
function channelsOf(sound) {
  return Array.from({ length: sound.numberOfChannels }, (_, i) => sound.getChannelData(i));
}
