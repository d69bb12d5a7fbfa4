// Keeps a tap that was meant for one button from landing on what has just taken its place.

/** In milliseconds: for any button after this page's own tap, after someone else's change, and for the one under the finger. */
const [blink, glance, secondTap] = [120, 350, 600];

/** @type {{x: number, y: number, name?: string, at: number} | undefined} */
let finger;

/**
 * Notes a tap, and reports whether it counts.
 * @param {MouseEvent} event
 */
export function lands(event) {
  const target = /** @type {HTMLElement} */ (event.currentTarget);
  if (target.ariaDisabled === "true") return false;
  const box = target.getBoundingClientRect();
  const [x, y] = event.detail
    ? [event.clientX, event.clientY]
    : [box.x + box.width / 2, box.y + box.height / 2];
  finger = { x, y, name: target.dataset.name, at: performance.now() };
  return true;
}

/** Call it when the buttons have been redrawn. */
export function settle() {
  // One tap may bring two frames, and a slow host may take its time.
  if (finger && !document.body.ariaBusy && performance.now() - finger.at > secondTap)
    finger = undefined;
  const under = finger && document.elementFromPoint(finger.x, finger.y)?.closest("button");
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("button[data-name]")
  )) {
    if (button.dataset.name === finger?.name) continue; // Undo may be tapped again and again
    button.ariaDisabled = "true";
    setTimeout(
      () => (button.ariaDisabled = null),
      button === under ? secondTap : finger ? blink : glance,
    );
  }
}
