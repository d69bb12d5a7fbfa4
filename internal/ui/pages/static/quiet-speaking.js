// Has the studio go on speaking an unfinished narrator, a line at a time, while nothing is playing.

import { link } from "./link.js";
import { sleep } from "./time.js";

/** The table has been quiet for this long before a line is begun. In seconds. */
const lull = 3;

/** @type {Frame | undefined} */
let latest;
let isRunning = false;
/** The narrator that there is no more to do for, until the studio is used again. */
let givenUp = "";

const isStudioOpen = () => document.body.classList.contains("studio");

/** A deal is about to be followed by a night, which must have the device to itself. */
function isQuiet() {
  const isBusy = latest?.show || latest?.dark || latest?.screen === "deal";
  return !isBusy && !isStudioOpen() && !document.hidden;
}

const isWanted = () => ![undefined, givenUp].includes(latest?.moderator?.unfinished);

/** @returns {Promise<boolean>} whether there is more to do */
async function speakOne() {
  try {
    /** @type {studio.Frame} */
    const answer = await link.studio({ do: "speak-on" });
    await sleep(answer.question.then?.quiet ? lull : 0.2);
    return Boolean(answer.question.then);
  } catch {
    return !isQuiet(); // then it was only stopped. The studio says what else is wrong
  }
}

async function run() {
  const engine = await link.speech?.();
  let hasMore = !engine || (await engine.isStored());
  while (hasMore && isWanted()) {
    const turn = latest?.moderator?.stamp.turn;
    await sleep(lull);
    while (hasMore && isWanted() && isQuiet() && turn === latest?.moderator?.stamp.turn) {
      hasMore = await speakOne();
    }
  }
  givenUp = hasMore ? "" : (latest?.moderator?.unfinished ?? "");
}

/** @param {Frame} frame */
export function speakInQuiet(frame) {
  latest = frame;
  if (isStudioOpen()) {
    givenUp = "";
  } else if (isRunning && !isQuiet()) {
    link.speech?.().then((engine) => engine.stop());
  }
  if (!isRunning && frame.studio && isWanted()) {
    isRunning = true;
    run().finally(() => {
      isRunning = false;
    });
  }
}
