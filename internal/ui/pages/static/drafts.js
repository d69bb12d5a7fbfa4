// Keeps what is half entered over a reload of this tab.

/**
 * Returns what is kept under a key.
 * @param {string} key
 * @param {unknown} [value] to keep first
 */
export function kept(key, value) {
  const name = `${location.pathname} ${key}`;
  try {
    if (value !== undefined) {
      sessionStorage.setItem(name, JSON.stringify(value));
    }
    return JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return value; // where storage is forbidden
  }
}
