// Plays the track that the host offers. The page that does so owns the show's clock: the host only hears of it.

import * as element from "./sound-element.js";
import { Reporter } from "./sound-reports.js";
import * as timer from "./sound-timer.js";
import { keepOnly, trackOf, urlOf } from "./tracks.js";

/**
 * | State   | Means                                                | Left by                   |
 * |---------|------------------------------------------------------|---------------------------|
 * | idle    | this page has nothing to play                        | a track                   |
 * | loading | the track is being fetched                           | its file, or a refusal    |
 * | joining | so it is, and the last plays on: both have this show | the same                  |
 * | playing | it is being heard, or has been to its end            | a pause, or a block       |
 * | paused  | somebody wants quiet, here or at the host            | Continue                  |
 * | blocked | the browser, a call or a closing page has stopped it | a tap                     |
 * | failed  | its file could not be had, or played                 | a tap, which loads afresh |
 *
 * From any of them, another track leads to loading or joining, and no track to idle.
 * @typedef {"idle" | "loading" | "joining" | "playing" | "paused" | "blocked" | "failed"} State
 */

const { audio } = element;

/** A track that another page had got less far with is heard from its start. In seconds. */
const fresh = 2.5;
/** WebKit gives up on a sound file that a busy device is slow to open. */
const mostReopenings = 5;

/** @type {State} */
let state = "idle";
/** @type {{run: string, track: show.Track} | undefined} What this page has taken on, and from which run of the host. */
let taken;
/** @type {Frame | undefined} */
let frame;
/** Whether the track has begun to sound. */
let begun = false;
/** How often the element has been given its file again since it last played. */
let reopenings = 0;

/** @type {{frame(frame: Frame): void, problem(error: unknown): void, change(): void}} */
let listener;
const reporter = new Reporter(observe, (answer) => listener.frame(answer));

const offered = () => frame?.moderator?.track ?? undefined;
const run = () => frame?.moderator?.stamp.run ?? "";

/** Whether the element has the track, at the right place. */
const isLoaded = () => ["playing", "paused", "blocked"].includes(state);
/** Whether the element's clock is the show's. */
const hasClock = () => isLoaded() || state === "joining";

/**
 * The only way to change the state, which also has the element do as it says.
 * @param {State} next
 */
function enter(next) {
  const changed = next !== state;
  state = next;
  if (state === "playing") {
    element.play(() => state === "playing" && enter("blocked"));
  } else if (state !== "joining") {
    audio.pause();
  }
  if (changed && ["paused", "blocked", "failed"].includes(state)) {
    reporter.send();
  }
  if (changed) {
    queueMicrotask(listener.change);
  }
}

/** Plays or pauses, as this page last asked, or else as the host says. */
function playOrPause() {
  const { request } = reporter;
  const quiet = request ? request.state === "held" : offered()?.paused;
  const wanted = quiet ? "paused" : "playing";
  // A call may just have stopped the element, and a frame that comes before word of that must not start it.
  if (wanted !== state) {
    enter(wanted);
  }
}

/**
 * Whether a track opens with the show that this page is playing, as when a timer is started during it.
 * @param {show.Track} track
 */
function carriesOn({ show, showStart }) {
  const isSameShow = show > 0 && taken?.run === run() && taken.track.show === show;
  return (
    isSameShow && showStart === 0 && taken?.track.showStart === 0 && hasClock() && !audio.error
  );
}

/** @param {show.Track} track */
async function load(track) {
  const joins = carriesOn(track);
  const playsOn = joins && element.isSounding();
  const mine = { run: run(), track };
  taken = mine;
  begun &&= playsOn;
  enter(playsOn ? "joining" : "loading");
  let url;
  try {
    url = element.has(track) ? audio.src : await urlOf(track);
  } catch (error) {
    if (taken === mine) {
      listener.problem(error);
      enter("failed");
    }
    return;
  }
  if (taken !== mine) {
    return;
  }
  const reached = joins ? audio.currentTime : 0;
  element.put(track, url);
  if (track.timed) {
    element.seek(timer.startingPoint(reached));
  } else {
    element.seek(joins || track.position < fresh ? reached : track.position);
  }
  playOrPause();
}

/**
 * Has the coming night mixed, and leaves it in the element when that is free, so that it starts at once.
 * @param {string} key
 */
async function prepareNight(key) {
  const isComing = () => frame?.moderator?.night === key;
  try {
    if (taken) {
      await urlOf(taken.track); // what is to be heard now goes first
    }
    const url = isComing() && (await urlOf(trackOf(key)));
    if (url && isComing() && state === "idle") {
      element.put(trackOf(key), url);
    }
  } catch {
    // playing it will say why
  }
}

/**
 * A phone's host that is started again offers the same night, which plays on with no break.
 * @param {show.Track} track
 */
const isOfferedByNewHost = (track) =>
  isLoaded() && taken?.run !== run() && !track.timed && element.has(track);

/** @param {show.Track} track */
function takeOn(track) {
  if (isOfferedByNewHost(track)) {
    taken = { run: run(), track };
    if (state === "paused") {
      reporter.ask("held");
    } else {
      reporter.send();
    }
  } else if (taken?.run !== run() || taken.track.id !== track.id) {
    reporter.forgetRequest();
    load(track);
  } else {
    taken.track = track;
    if (state === "playing" || state === "paused") {
      playOrPause();
    }
  }
}

/** @param {Frame} next */
export function update(next) {
  frame = next;
  const isSpeaker = next.moderator?.speaker || reporter.request?.state === "resumed";
  const track = offered();
  const night = next.moderator?.night;
  if (track?.timed) {
    timer.follow(track);
  }
  keepOnly([track, element.loaded, night ? trackOf(night) : undefined]);
  if (track && isSpeaker) {
    takeOn(track);
  } else {
    taken = undefined;
    reporter.forgetRequest();
    enter("idle");
  }
  if (night && isSpeaker) {
    prepareNight(night);
  }
}

/** @returns {session.Report | undefined} */
function observe() {
  const isOnItsWay = state === "loading" && !reporter.request; // the host would take its silence for a pause
  if (!taken || isOnItsWay) {
    return undefined;
  }
  /** @type {show.State} */
  let doing = "silent";
  if (isLoaded() && audio.ended) {
    doing = "ended";
  } else if (state === "joining" || (state === "playing" && !audio.paused)) {
    doing = "playing";
  }
  const { id, position } = taken.track;
  return {
    run: taken.run,
    track: id,
    state: doing,
    position: hasClock() ? audio.currentTime : position,
  };
}

/** How far the show has got, if this page has its clock. */
export function position() {
  return taken && hasClock() ? audio.currentTime - taken.track.showStart : undefined;
}

/** @returns {Hearing} */
export function hearing() {
  switch (state) {
    case "loading":
      return "coming";
    case "joining":
    case "playing":
      return begun ? "playing" : "coming";
    case "paused":
      return "paused";
    case "blocked":
    case "failed":
      return "needs-tap";
    default:
      return offered() && frame?.show ? "needs-tap" : "nothing"; // it was another page's to play
  }
}

/** Stops the sound until a tap, which is nobody's wish to pause the show. */
function interrupt() {
  if (taken) {
    taken = { ...taken }; // a file that is on its way must not start it
    enter(isLoaded() ? "blocked" : "failed");
  }
}

/** Pauses at once, whether or not the host can be reached. It reports whether this page was the one playing. */
export function pause() {
  if (!taken || state === "failed") {
    return false;
  }
  if (taken.track.timed) {
    interrupt(); // the timer itself runs on
    return true;
  }
  reporter.ask("held");
  if (hasClock() && state !== "blocked") {
    enter(isLoaded() ? "paused" : "loading");
  }
  return true;
}

/** Call it inside a tap, to play on, here. It reports whether there is anything to play. */
export function resume() {
  const track = offered();
  if (!track) {
    return false;
  }
  if (!isLoaded() || audio.error) {
    load(track);
  }
  if (isLoaded()) {
    if (track.timed) {
      timer.catchUp(0);
    }
    enter("playing");
  }
  reporter.ask("resumed");
  return true;
}

function onTimeUpdate() {
  if (!hasClock() || audio.paused) {
    return;
  }
  if (state === "playing" && taken?.track.timed) {
    timer.catchUp();
  }
  reporter.sendIfDue();
}

/** A phone call, a headset or the lock screen may stop the element. */
function onPause() {
  if (state === "playing" && audio.paused && !audio.ended) {
    pause();
  }
}

/** They may start it, too. */
function onPlay() {
  if (audio.paused || state === "playing" || state === "joining") {
    return;
  }
  if (isLoaded()) {
    resume();
  } else {
    audio.pause();
  }
}

function onPlaying() {
  reopenings = 0;
  begun = true;
  reporter.send();
  listener.change();
}

function onError() {
  if (!audio.error || !taken || !isLoaded()) {
    return;
  }
  if (reopenings < mostReopenings) {
    reopenings += 1;
    load(taken.track);
  } else {
    enter("failed");
  }
}

/** A browser may freeze a page, sound and all. */
function onThaw() {
  if (state === "playing" || (isLoaded() && taken?.track.timed)) {
    resume();
  }
}

/** @param {typeof listener} to takes the answers to reports, failures, and word of each new state */
export function connect(to) {
  listener = to;
  audio.addEventListener("playing", onPlaying);
  audio.addEventListener("ended", () => reporter.send());
  audio.addEventListener("timeupdate", onTimeUpdate);
  audio.addEventListener("pause", onPause);
  audio.addEventListener("play", onPlay);
  audio.addEventListener("error", onError);
  document.addEventListener("resume", onThaw);
  addEventListener("pagehide", interrupt);
}
