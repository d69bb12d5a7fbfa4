// Keeps a tap that was meant for one button from landing on what has just taken its place.
// It guards the buttons that have a data-name, which is the same for as long as a button means the same.

/** For how long a button takes no tap, in milliseconds. */
const afterOwnTap = 120;
const afterOthersChange = 350;
const underTheLastTap = 600;

/** A finger still finds a button that has moved by so many pixels. */
const slack = 8;

/** @type {{x: number, y: number, name?: string, at: number} | undefined} */
let lastTap;
/** @type {Map<string | undefined, string | null> | undefined} The label of each button, by its name. */
let drawn;
/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();
/** @type {WeakMap<HTMLElement, {x: number, y: number, scrolled: number}>} Where each button was last seen. */
const places = new WeakMap();

const namedButtons = () =>
  [...document.querySelectorAll("button")].filter((button) => button.dataset.name);

/**
 * Notes a tap on a button, and reports whether it counts.
 * @param {MouseEvent} event
 */
export function counts(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  if (button.ariaDisabled === "true") {
    return false;
  }
  const box = button.getBoundingClientRect();
  const byKeyboard = event.detail === 0;
  lastTap = {
    x: byKeyboard ? box.x + box.width / 2 : event.clientX,
    y: byKeyboard ? box.y + box.height / 2 : event.clientY,
    name: button.dataset.name,
    at: performance.now(),
  };
  return true;
}

/**
 * @param {HTMLElement} button
 * @param {number} milliseconds
 */
function disableFor(button, milliseconds) {
  button.ariaDisabled = "true";
  clearTimeout(timers.get(button));
  const timer = setTimeout(() => {
    button.ariaDisabled = null;
  }, milliseconds);
  timers.set(button, timer);
}

/** The buttons that have moved since the last call, other than by scrolling. */
function takeMovedButtons() {
  const moved = [];
  for (const button of namedButtons()) {
    const box = button.getBoundingClientRect();
    const place = { x: box.x + box.width / 2, y: box.y + box.height / 2, scrolled: scrollY };
    const last = places.get(button) ?? place;
    places.set(button, place);
    const onScreen = place.y - last.y; // a sticky button keeps this
    const onPage = onScreen + place.scrolled - last.scrolled;
    const down = Math.min(Math.abs(onScreen), Math.abs(onPage));
    if (Math.hypot(place.x - last.x, down) > slack) {
      moved.push(button);
    }
  }
  return moved;
}

/**
 * Most of what comes and goes has a room of its own. A notice cannot: it may be of any length, and
 * must hide no seat. Nor can a late typeface. So the buttons that they push aside are guarded.
 */
function guardMovedButtons() {
  for (const button of takeMovedButtons()) {
    disableFor(button, afterOthersChange);
  }
}

new MutationObserver(guardMovedButtons).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
});
document.fonts.addEventListener("loadingdone", guardMovedButtons);
addEventListener("resize", takeMovedButtons);

/** Call it when a frame has been drawn. */
export function guardChangedButtons() {
  const buttons = namedButtons();
  const before = drawn;
  drawn = new Map(buttons.map((button) => [button.dataset.name, button.textContent]));
  if (!before || String([...before]) === String([...drawn])) {
    return;
  }
  takeMovedButtons(); // what follows sees to them
  // One tap may bring two frames, and a slow host may take its time.
  if (lastTap && !document.body.ariaBusy && performance.now() - lastTap.at > underTheLastTap) {
    lastTap = undefined;
  }
  const under = lastTap && document.elementFromPoint(lastTap.x, lastTap.y)?.closest("button");
  for (const button of buttons) {
    const { name } = button.dataset;
    const isRepeatable = name === lastTap?.name; // such as Undo
    const hasStayedPut = button.hasAttribute("data-fixed") && before.has(name);
    if (isRepeatable || hasStayedPut) {
      continue;
    }
    if (button === under) {
      disableFor(button, underTheLastTap);
    } else {
      disableFor(button, lastTap ? afterOwnTap : afterOthersChange);
    }
  }
}
