// What a page brings along when it opens: what was half entered, or a character sheet in its address.
// The host keeps the open menus, since they may hold a secret and must outlast the browser.

import { kept } from "./drafts.js";
import { link } from "./link.js";

/** Tells this tab's menus from another's, even after a reload. */
export const tabName = kept("screen") ?? kept("screen", Math.random().toString(36).slice(2));

/** @type {{typing: string, stamp: session.Stamp} | undefined} What the host has yet to be told. */
let unsent;
let sending = false;

/**
 * Tells the host what is in the field. Only the latest text waits its turn, and no tap waits for it.
 * @param {string} typing
 * @param {session.Stamp} stamp
 */
export async function keepTyped(typing, stamp) {
  unsent = { typing, stamp };
  if (sending) {
    return;
  }
  sending = true;
  while (unsent) {
    const tap = { ...unsent, screen: tabName };
    unsent = undefined;
    await link.tap(tap).catch(() => {}); // the next frame shows what the host lacks
  }
  sending = false;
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
