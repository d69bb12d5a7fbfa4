// This one is Android's. Chrome's Back button skips all of a page's entries once one has been added
// with no tap since the page was opened, or since the last move among them. history.back() does not.
// Source: Chromium's docs/history_manipulation_intervention.md.

let tapBeforeMove;
addEventListener("popstate", () => {
  tapBeforeMove = lastTap;
});

beforeCall(History.prototype, "pushState", () => {
  if (lastTap === tapBeforeMove) {
    broke("back-button", "an entry was added to the history with no tap, so Back would leave the site");
  }
});
