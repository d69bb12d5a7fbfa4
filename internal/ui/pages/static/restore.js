// What a page brings along when it opens: the menus that it had open, or a character sheet in its address.

import { kept } from "./drafts.js";

/**
 * Notes the open menus.
 * @param {session.Private} moderator
 * @returns {Tap | undefined} what brings back those that a new run of the host has lost
 */
export function keepTrail({ trail, place, stamp }) {
  const last = kept("open menus");
  kept("open menus", { trail, place, run: stamp.run });
  if (last?.trail?.length && !trail?.length && last.run !== stamp.run) {
    return { trail: last.trail, place: last.place };
  }
  return undefined;
}

/** Returns the character sheet in this page's address, and drops it from there. */
export function takeOfferedSheet() {
  const address = new URL(location.href);
  const sheet = address.searchParams.get("sheet");
  if (sheet) {
    address.searchParams.delete("sheet");
    history.replaceState(history.state, "", address);
  }
  return sheet;
}
