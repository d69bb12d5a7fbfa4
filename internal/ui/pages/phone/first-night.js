// Fetches the host. If that is not here yet, the first night's sound follows it at once, with word of how long is left.

import { now } from "./time.js";

/** @import { SiteFiles } from "./site-files.js" */

/** For the host to start and to mix, in seconds. */
const startingTime = 1;

/**
 * @param {site.Errand[]} errands
 * @param {SiteFiles} files
 * @param {number} passed in seconds
 */
function secondsLeft(errands, files, passed) {
  const all = errands.reduce((sum, { sent }) => sum + sent, 0);
  const done = errands.reduce((sum, { file, sent }) => sum + sent * files.shareOf(file), 0);
  return done > 0 ? Math.ceil((passed * (all - done)) / done) + startingTime : undefined;
}

/**
 * @param {Site} site
 * @param {SiteFiles} files
 * @param {(seconds: number | undefined) => void} tellWait
 */
export async function readEngine(site, files, tellWait) {
  if (await files.cached(site.engine)) {
    return files.read(site.engine);
  }
  const errands = site.firstNight ?? [];
  const begun = now();
  const timer = setInterval(() => tellWait(secondsLeft(errands, files, now() - begun)), 1000);
  const engine = files.read(site.engine);
  engine
    .then(() => files.keep(errands.map(({ file }) => file)))
    .catch(() => {}) // whatever needs a file says that it has not come
    .then(() => {
      clearInterval(timer);
      tellWait(undefined);
    });
  return engine;
}
