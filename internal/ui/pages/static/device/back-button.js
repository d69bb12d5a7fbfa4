// Has the browser's Back button, and Escape, go back one menu.
// The browser's history is given an entry for each open menu, and one for the dialog.

import { closeDialog, isDialogOpen, watchDialog } from "../dialog.js";

let openMenus = 0;
/** @type {(() => Promise<void>) | undefined} The studio lies over the menus, and has a way back of its own. */
let backOfStudio;
/** The history is being moved through, by this page or by the button. */
let rewinding = false;

const depth = () => Number(history.state?.depth ?? 0);

/** The deepest entry that there is to go forward to. */
let deepest = depth();
/**
 * Chrome has the button skip all of a page's entries once one is added with no tap since the last move among them.
 * So until there is a tap, those that are there already are used again.
 */
let mayAdd = false;

const entries = () => openMenus + Number(backOfStudio !== undefined);

function adjustHistory() {
  if (rewinding) {
    return;
  }
  const wanted = entries() + Number(isDialogOpen());
  while (mayAdd && depth() < wanted) {
    deepest = depth() + 1;
    history.pushState({ depth: deepest }, "");
  }
  const steps = Math.min(wanted, deepest) - depth();
  if (steps !== 0) {
    rewinding = true;
    history.go(steps);
  }
}

/** @param {Event} event */
function onTap(event) {
  const counts = event.isTrusted && !(event instanceof KeyboardEvent && event.key === "Escape");
  if (counts) {
    mayAdd = true;
    adjustHistory();
  }
}

/** @param {number} menus how many are open */
export function matchHistory(menus) {
  openMenus = menus;
  adjustHistory();
}

/** @param {(() => Promise<void>) | undefined} back what the button does until further notice */
export function takeOverBack(back) {
  backOfStudio = back;
  adjustHistory();
}

/** @param {() => Promise<void>} backOfMenus goes back one menu, or to a question about leaving it */
export function watchBackButton(backOfMenus) {
  const back = () => (backOfStudio ?? backOfMenus)();
  history.scrollRestoration = "manual"; // or the page would scroll a moment after it is drawn
  watchDialog(adjustHistory);
  addEventListener("click", onTap, { capture: true });
  addEventListener("keydown", onTap, { capture: true });
  addEventListener("pageshow", () => {
    deepest = depth(); // going to another site has dropped the rest
  });
  addEventListener("popstate", async () => {
    const pressed = !rewinding;
    mayAdd = false;
    deepest = Math.max(deepest, depth());
    rewinding = true;
    if (pressed && isDialogOpen()) {
      closeDialog();
    } else if (pressed && depth() < entries()) {
      await back();
    }
    rewinding = false;
    adjustHistory();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && entries() > 0 && !isDialogOpen()) {
      back();
    }
  });
}
