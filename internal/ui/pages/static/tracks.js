// Fetches each track whole, so that once it plays it needs neither the network nor the host.

import { link } from "./link.js";
import { Disconnected } from "./refusal.js";
import { sleep } from "./time.js";
import { joinParts } from "./track-file.js";

/** @typedef {Pick<show.Track, "key" | "parts">} Track */

/** @type {Map<string, {file: Promise<Blob>, download: AbortController}>} By the key of a part. */
const fetched = new Map();
/** @type {Map<string, Promise<string>>} By the key of a track. */
const urls = new Map();

/**
 * Goes on trying for as long as only the network is at fault.
 * @param {string} key
 * @param {AbortSignal} signal
 */
async function fetchPart(key, signal) {
  for (;;) {
    try {
      return await link.track(key, signal);
    } catch (error) {
      if (signal.aborted) {
        throw error;
      }
      if (!(error instanceof Disconnected)) {
        fetched.delete(key); // so that a tap tries again
        throw error;
      }
      await sleep(1);
    }
  }
}

/** @param {string} key of a part */
export function fileOf(key) {
  let part = fetched.get(key);
  if (!part) {
    const download = new AbortController();
    part = { file: fetchPart(key, download.signal), download };
    fetched.set(key, part);
  }
  return part.file;
}

/** @param {Track} track */
async function makeURL(track) {
  const parts = track.parts ?? [];
  const files = await Promise.all(parts.map((part) => fileOf(part.key)));
  return URL.createObjectURL(await joinParts(parts, files));
}

/**
 * The track that is one part, from its start.
 * @param {string} key
 * @returns {Track}
 */
export const trackOf = (key) => ({ key, parts: [{ key, start: 0 }] });

/** @param {Track} track */
export function urlOf(track) {
  const known = urls.get(track.key);
  if (known) {
    return known;
  }
  const url = makeURL(track);
  urls.set(track.key, url);
  url.catch(() => {
    if (urls.get(track.key) === url) {
      urls.delete(track.key);
    }
  });
  return url;
}

/**
 * Lets go of every track but these.
 * @param {(Track | undefined)[]} wanted
 */
export function keepOnly(wanted) {
  const tracks = wanted.filter((track) => track !== undefined);
  const trackKeys = tracks.map((track) => track.key);
  for (const [key, url] of urls) {
    if (!trackKeys.includes(key)) {
      url.then(URL.revokeObjectURL, () => {});
      urls.delete(key);
    }
  }
  const partKeys = tracks.flatMap((track) => track.parts ?? []).map((part) => part.key);
  for (const [key, { download }] of fetched) {
    if (!partKeys.includes(key)) {
      download.abort();
      fetched.delete(key);
    }
  }
}
