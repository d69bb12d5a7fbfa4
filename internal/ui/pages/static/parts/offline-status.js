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

/** @param {{done: number, size: number}} fetching */
const bar = ({ done, size }) =>
  html`<progress aria-label=${say("Fetched so far")} max=${size} value=${done}></progress>`;

/** @param {OfflineStatus | undefined} status */
export function offlineStatus(status) {
  if (!status) {
    return nothing;
  }
  return html`
    <div id="offline" class=${status.fetching ? "fetching" : nothing} role="status">
      ${status.fetching && bar(status.fetching)}
      <p>${inWords(status)}</p>
    </div>
  `;
}
