// Fetches each track whole, so that once it plays it needs neither the network nor the host.

import { link } from "./link.js";
import { kindOf, sleep } from "./refusal.js";

/** @type {Map<string, {url: Promise<string>, wanted: AbortController}>} */
const fetched = new Map();

/**
 * @param {string} key
 * @param {AbortSignal} signal
 */
async function persist(key, signal) {
  for (;;) {
    try {
      return URL.createObjectURL(await link.track(key, signal));
    } catch (error) {
      if (signal.aborted) throw error;
      if (kindOf(error) !== "unreached") {
        fetched.delete(key); // so that a tap tries again
        throw error;
      }
      await sleep(1);
    }
  }
}

/** @param {string} key */
export function urlOf(key) {
  const wanted = new AbortController();
  const track = fetched.get(key) ?? { url: persist(key, wanted.signal), wanted };
  fetched.set(key, track);
  return track.url;
}

/** @param {...(string | undefined)} keys */
export function keepOnly(...keys) {
  for (const [key, track] of fetched) {
    if (keys.includes(key)) continue;
    track.wanted.abort();
    track.url.then(URL.revokeObjectURL, () => {});
    fetched.delete(key);
  }
}
