// The little that is done to the document without lit-html.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) {
    throw new RangeError(`the page has no #${id}`);
  }
  return element;
}
