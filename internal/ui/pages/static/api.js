// Talks to the server, with the key from the link.

import { Disconnected, Refusal } from "./refusal.js";
import { giveUpAfter } from "./time.js";
import { language } from "./words.js";

const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
addEventListener("hashchange", () => location.reload());

/**
 * Waits for something that only the network can make fail.
 * @template T
 * @param {Promise<T>} transfer
 */
export async function overNetwork(transfer) {
  try {
    return await transfer;
  } catch {
    throw new Disconnected();
  }
}

/**
 * @param {string} path
 * @param {RequestInit} init
 */
export async function request(path, init = {}) {
  const headers = { Authorization: `Bearer ${key}`, "Deceivers-Language": language() };
  const signal = init.signal ?? giveUpAfter(30);
  const response = await overNetwork(fetch(path, { ...init, signal, headers }));
  if (!response.ok) {
    throw new Refusal(await overNetwork(response.json()));
  }
  return response;
}
