// Whether a phone could play with no signal.

import { html, nothing } from "../lit.js";
import { explain } from "../refusal.js";
import { say } from "../words.js";

/** @param {OfflineStatus} status */
function inWords({ ready, fetching, obstacle }) {
  if (fetching) {
    const percent = Math.floor((100 * fetching.done) / fetching.size);
    return say("Fetching, to play with no signal: %s", `${percent}%`);
  }
  if (ready) {
    return say("Ready to play with no signal.");
  }
  if (!obstacle) {
    return say("Getting ready to play with no signal…");
  }
  const notKept = say("this browser will not keep the site, which takes HTTPS and storage");
  const why = obstacle === "not-kept" ? notKept : explain(obstacle);
  return say("Not yet ready to play with no signal: %s.", why);
}

/**
 * It takes no room, so it may come and go on any screen.
 * @param {OfflineStatus | undefined} status
 */
export function fetchingBar(status) {
  if (!status?.fetching) {
    return nothing;
  }
  const { done, size } = status.fetching;
  const label = say("Fetched so far");
  return html`<progress id="fetched" aria-label=${label} max=${size} value=${done}></progress>`;
}

/**
 * It keeps its room while there is nothing to say.
 * @param {OfflineStatus | undefined} status
 */
export function offlineStatus(status) {
  return html`<div id="offline" role="status"><p>${status && inWords(status)}</p></div>`;
}
