// Has the browser's Back button, and Escape, go back one menu.
// The browser's history is given an entry for each open menu, and one for the dialog.

import { closeDialog, isDialogOpen, watchDialog } from "../dialog.js";

let openMenus = 0;
/** @type {(() => Promise<void>) | undefined} The studio lies over the menus, and has a way back of its own. */
let backOfStudio;
/** Entries are being taken back, by this page or by the button. */
let rewinding = false;

const depth = () => Number(history.state?.depth ?? 0);

const entries = () => openMenus + Number(backOfStudio !== undefined);

function adjustHistory() {
  if (rewinding) {
    return;
  }
  const wanted = entries() + Number(isDialogOpen());
  while (depth() < wanted) {
    history.pushState({ depth: depth() + 1 }, "");
  }
  if (depth() > wanted) {
    rewinding = true;
    history.go(wanted - depth());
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
  addEventListener("popstate", async () => {
    const pressed = !rewinding;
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
