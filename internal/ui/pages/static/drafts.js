// Keeps what is half entered.

/**
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {string} key
 * @param {unknown} value
 */
function keptIn(storage, key, value) {
  const name = `${location.pathname} ${key}`;
  try {
    if (value !== undefined) {
      window[storage].setItem(name, JSON.stringify(value));
    }
    return JSON.parse(window[storage].getItem(name) ?? "null");
  } catch {
    return value; // where storage is forbidden
  }
}

/**
 * Returns what is kept under a key, over a reload of this tab.
 * @param {string} key
 * @param {unknown} [value] to keep first
 */
export const kept = (key, value) => keptIn("sessionStorage", key, value);

/**
 * The same, after the tab has been closed too. It is never for a game's secrets.
 * @param {string} key
 * @param {unknown} [value]
 */
export const keptOnDevice = (key, value) => keptIn("localStorage", key, value);
