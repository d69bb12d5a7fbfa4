// Each worker holds a lock for as long as it lives. A browser lets go of it even for a worker
// that it kills with no event, so the lock tells who has ended, and which versions are still open.

import { storageName } from "./storage-name.js";

/** @param {string} base */
const prefixOf = (base) => `${storageName(base)} worker `;

/**
 * @param {string} base
 * @param {string} version
 * @returns {Promise<string | undefined>} the lock's name, unless the browser has none to give
 */
export function lockForLife(base, version) {
  const name = `${prefixOf(base)}${version} ${Math.random()}`;
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(name));
    const request = async () => navigator.locks.request(name, hold);
    request().catch(() => resolve(undefined));
  });
}

/**
 * Never settles where the lock cannot be asked for.
 * @param {string} name
 * @returns {Promise<void>}
 */
export function whenEnded(name) {
  return new Promise((resolve) => {
    const request = async () => navigator.locks.request(name, () => {});
    request().then(resolve, () => {});
  });
}

/**
 * @param {string} base
 * @param {string} version
 * @returns {Promise<string | undefined>} the lock of some tab that runs another version
 */
export async function otherVersionsLock(base, version) {
  const prefix = prefixOf(base);
  const locks = await navigator.locks?.query();
  const names = (locks?.held ?? []).map((lock) => lock.name ?? "");
  return names.find((name) => name.startsWith(prefix) && !name.startsWith(`${prefix}${version} `));
}
