// Keeps a tap that was meant for one button from landing on what has just taken its place.

/** In milliseconds: for any button after this page's own tap, after someone else's change, and for the one under the finger. */
const [blink, glance, secondTap] = [120, 350, 600];

/** @type {{x: number, y: number, command?: string} | undefined} */
let finger;

/**
 * Notes a tap, and reports whether it counts.
 * @param {MouseEvent} event
 */
export function lands(event) {
  const target = /** @type {HTMLElement} */ (event.currentTarget);
  if (target.ariaDisabled === "true") return false;
  const box = target.getBoundingClientRect();
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
  finger = { x, y, command: target.dataset.command };
  return true;
}

/** Call it when the buttons have been redrawn. */
export function settle() {
  const under = finger && document.elementFromPoint(finger.x, finger.y)?.closest("button");
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("button[data-command]"))) {
    if (button.dataset.command === finger?.command) continue; // Undo may be tapped again and again
    button.ariaDisabled = "true";
    setTimeout(() => (button.ariaDisabled = null), button === under ? secondTap : finger ? blink : glance);
  }
  finger = undefined;
}
