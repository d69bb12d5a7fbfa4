// Fetches each track whole, so that once it plays it needs neither the network nor the host.

import { link } from "./link.js";
import { Disconnected } from "./refusal.js";
import { sleep } from "./time.js";

/** @type {Map<string, {url: Promise<string>, download: AbortController}>} */
const fetched = new Map();

/**
 * Goes on trying for as long as only the network is at fault.
 * @param {string} key
 * @param {AbortSignal} signal
 */
async function fetchTrack(key, signal) {
  for (;;) {
    try {
      return URL.createObjectURL(await link.track(key, signal));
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

/** @param {string} key */
export function urlOf(key) {
  let track = fetched.get(key);
  if (!track) {
    const download = new AbortController();
    track = { url: fetchTrack(key, download.signal), download };
    fetched.set(key, track);
  }
  return track.url;
}

/** @param {...(string | undefined)} keys */
export function keepOnly(...keys) {
  for (const [key, track] of fetched) {
    if (!keys.includes(key)) {
      track.download.abort();
      track.url.then(URL.revokeObjectURL, () => {});
      fetched.delete(key);
    }
  }
}
