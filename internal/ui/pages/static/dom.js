// The little that is done to the document without lit-html.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) {
    throw new RangeError(`the page has no #${id}`);
  }
  return element;
}

/**
 * Puts a file among the device's downloads.
 * @param {string} url
 * @param {string} name
 */
export function save(url, name) {
  const anchor = document.createElement("a");
  anchor.href = url;
  anchor.download = name;
  anchor.click();
}
