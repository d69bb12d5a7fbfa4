// On a first visit, shows the frames that Go wrote when the site was built, and passes the taps on when the host is up.

import { byId } from "./dom.js";
import { openStorage } from "./storage.js";
import { storageName } from "./storage-name.js";
import { base } from "./this-site.js";
import { call } from "./worker-calls.js";

/** @type {site.FirstFrames | undefined} Until the host takes over. */
let written;
/** @type {Tap | undefined} The one that has led from the lobby. */
let chosen;
let isHostUp = false;
/** @type {(stamp: session.Stamp | undefined) => void} */
let onPassed = () => {};
/** @type {Promise<session.Stamp | undefined>} Of the host's frame that has taken the written one's place. */
const passed = new Promise((resolve) => {
  onPassed = resolve;
});

const current = () =>
  /** @type {Frame} */ (written?.after?.[chosen?.choice ?? ""] ?? written?.lobby);

/**
 * Gives the lobby, unless the host might show anything else: something is stored, or the link asks for something.
 * @returns {Promise<Frame | undefined>}
 */
export async function begin() {
  const { searchParams } = new URL(location.href);
  const isPlainLink = !searchParams.has("narrator") && !searchParams.has("sheet");
  const isEmpty = await openStorage(storageName(base))
    .isEmpty()
    .catch(() => false);
  if (!isPlainLink || !isEmpty || isHostUp) {
    return undefined;
  }
  written = JSON.parse(byId("first-frames").textContent ?? "");
  return current();
}

/** @param {Tap} tap */
export const isOnWrittenFrame = (tap) => tap.stamp?.run === "";

/**
 * Gives the frame that follows a tap, if there is a written one.
 * @param {Tap} tap
 */
export function answer(tap) {
  const { choice = "", back, typing } = tap;
  if (!written || isHostUp) {
    return undefined;
  }
  if (!chosen && written.after?.[choice]) {
    chosen = tap;
  } else if (back && current().moderator?.trail?.length) {
    chosen = undefined;
  } else if (typing === undefined) {
    return undefined;
  }
  return current();
}

/**
 * Waits for the host, and gives the tap as if it had been made on the host's own frame.
 * @param {Tap} tap
 */
export const forHost = async (tap) => ({ ...tap, stamp: await passed });

/**
 * Takes each of the host's frames, and gives the one to show. That is none while the host is catching up.
 * @param {Frame} frame
 * @returns {Promise<Frame | undefined>}
 */
export async function catchUp(frame) {
  const isFirst = !isHostUp;
  isHostUp = true;
  if (!written || !isFirst) {
    return written ? undefined : frame;
  }
  const tap = { ...chosen, stamp: frame.moderator?.stamp };
  /** @type {Frame} */
  const reached = chosen ? await call("tap", tap).catch(() => frame) : frame;
  written = undefined;
  onPassed(reached === frame && chosen ? undefined : reached.moderator?.stamp); // with none, a tap is stale
  return reached;
}
