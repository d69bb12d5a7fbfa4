// A new version of the phone app reloads the page. Whatever a reload would cut short holds it off here.
// An open dialog does so by itself.

/** @type {Set<string>} */
const holds = new Set();
let onLastRelease = () => {};

/**
 * Keeps this version running until releaseUpdates is called with the same name.
 * @param {string} name such as "studio"
 */
export function holdUpdates(name) {
  holds.add(name);
}

/** @param {string} name */
export function releaseUpdates(name) {
  const wasHeld = holds.delete(name);
  if (wasHeld && holds.size === 0) {
    onLastRelease();
  }
}

export const areUpdatesHeld = () => holds.size > 0;

/** @param {() => void} listener is called whenever the last hold has been released */
export function watchUpdateHolds(listener) {
  onLastRelease = listener;
}
