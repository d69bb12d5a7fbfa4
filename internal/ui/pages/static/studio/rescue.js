// Stores a recording while it is made and until the host has it, so that a reload does not lose it.
// An earlier release may have left one, so the names and the form of what is stored never change.

import { openStorage } from "../storage.js";
import { wavFile } from "../wav-file.js";

/** @import { PCM } from "./wav.js" */

/** @typedef {{tap: studio.Tap, audio: Blob}} Recorded a recording, and what it is for */

const storage = openStorage(`deceivers studio ${location.pathname}`);
const folder = "take";
const labelPath = `${folder}/ask`;

/**
 * A failure is passed over: the recording itself goes on.
 * @param {string} path
 * @param {Uint8Array} data
 */
function store(path, data) {
  storage.put(path, data).catch(() => {});
}

let rateOfRecording = 0;

/** @param {studio.Tap} tap what the recording so far is for */
export function relabelRecording(tap) {
  store(labelPath, new TextEncoder().encode(JSON.stringify({ ask: tap, rate: rateOfRecording })));
}

/**
 * Starts a recording, in place of the stored one.
 * @param {studio.Tap} tap
 * @param {number} rate
 */
export async function beginRecording(tap, rate) {
  await forgetRecording();
  rateOfRecording = rate;
  relabelRecording(tap);
}

/**
 * @param {number} position which rises from each piece to the next
 * @param {PCM} piece
 */
export function storePiece(position, piece) {
  store(`${folder}/${1e9 + position}`, piece); // names of one length sort as their numbers do
}

async function storedPaths() {
  const keys = await storage.list(folder).catch(() => []);
  return keys.map(String);
}

/** @param {string} path */
async function read(path) {
  const file = /** @type {{data: PCM}} */ (await storage.get(path));
  return file.data;
}

/**
 * The recording that the host never got, if there is one.
 * @returns {Promise<Recorded | undefined>}
 */
export async function storedRecording() {
  const paths = await storedPaths();
  const piecePaths = paths.filter((path) => path !== labelPath);
  if (!paths.includes(labelPath) || piecePaths.length === 0) {
    return undefined;
  }
  const label = JSON.parse(new TextDecoder().decode(await read(labelPath)));
  const pieces = await Promise.all(piecePaths.map(read));
  return { tap: label.ask, audio: wavFile(new Blob(pieces), label.rate) };
}

/** The label goes first, so that a reload meanwhile cannot deliver the recording's end in place of the whole. */
export async function forgetRecording() {
  const paths = await storedPaths();
  if (paths.includes(labelPath)) {
    await storage.remove(labelPath);
  }
  for (const path of paths) {
    await storage.remove(path);
  }
}
