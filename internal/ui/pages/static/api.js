// Talks to the server, with the key from the link.

import { Refusal } from "./refusal.js";
import { say } from "./words.js";

const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
addEventListener("hashchange", () => location.reload());

export const unreached = () =>
  new Refusal(say("The computer cannot be reached. Is deceivers still running?"), "unreached");

/** @param {number} seconds */
export function giveUpAfter(seconds) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), seconds * 1000);
  return patience.signal;
}

/**
 * @param {string} path
 * @param {RequestInit} init
 */
export async function request(path, init = {}) {
  const response = await fetch(path, {
    ...init,
    signal: init.signal ?? giveUpAfter(30),
    headers: { Authorization: `Bearer ${key}` },
  }).catch(() => {
    throw unreached();
  });
  if (response.status === 401)
    throw new Refusal(
      say("This needs the whole link that deceivers printed, with its key."),
      "refused",
    );
  if (!response.ok)
    throw new Refusal((await response.json()).error, response.status === 409 ? "stale" : "refused");
  return response;
}
