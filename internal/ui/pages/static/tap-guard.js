// Keeps a tap that was meant for one button from landing on what has just taken its place.
// It guards the buttons that have a data-name, which is the same for as long as a button means the same.

/** For how long a button takes no tap, in milliseconds. */
const afterOwnTap = 120;
const afterOthersChange = 350;
const underTheLastTap = 600;

/** @type {{x: number, y: number, name?: string, at: number} | undefined} */
let lastTap;
/** @type {Map<string | undefined, string | null> | undefined} The label of each button, by its name. */
let drawn;
/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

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

/** Call it when a frame has been drawn. */
export function guardChangedButtons() {
  const buttons = [...document.querySelectorAll("button")].filter((button) => button.dataset.name);
  const before = drawn;
  drawn = new Map(buttons.map((button) => [button.dataset.name, button.textContent]));
  if (!before || String([...before]) === String([...drawn])) {
    return;
  }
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
