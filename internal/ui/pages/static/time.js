/** In seconds. It is the wall clock, since the other one stops while a phone sleeps. */
export const now = () => Date.now() / 1000;

/** @param {number} seconds */
export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/**
 * AbortSignal.timeout, which a TV may lack.
 * @param {number} seconds
 */
export function giveUpAfter(seconds) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), seconds * 1000);
  return patience.signal;
}
