// Has the browser's Back button, and Escape, go back one menu.
// The browser's history is given an entry for each open menu, and one for the dialog.

import { closeDialog, isDialogOpen, watchDialog } from "../dialog.js";

let openMenus = 0;
/** Entries are being taken back, by this page or by the button. */
let rewinding = false;

const depth = () => Number(history.state?.depth ?? 0);

function adjustHistory() {
  if (rewinding) {
    return;
  }
  const wanted = openMenus + Number(isDialogOpen());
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

/** @param {() => Promise<void>} back goes back one menu, or to a question about leaving it */
export function watchBackButton(back) {
  watchDialog(adjustHistory);
  addEventListener("popstate", async () => {
    const pressed = !rewinding;
    rewinding = true;
    if (pressed && isDialogOpen()) {
      closeDialog();
    } else if (pressed && depth() < openMenus) {
      await back();
    }
    rewinding = false;
    adjustHistory();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && openMenus > 0 && !isDialogOpen()) {
      back();
    }
  });
}
