// Plays the narration on this device: one file in one <audio> element, which keeps
// going when the tab is hidden or the phone locks. The host's clock keeps to it.

import { byId } from "./dom.js";
import { isException } from "./failure.js";
import { Reporter } from "./sound-reports.js";
import { now } from "./time.js";
import { keepOnly, trackOf, urlOf } from "./tracks.js";

/**
 * | State   | Means                                               | Left by                   |
 * |---------|-----------------------------------------------------|---------------------------|
 * | idle    | this page has nothing to play                       | a track, or Play night    |
 * | early   | the night is playing ahead of the host's word       | the host's answer         |
 * | loading | the track is being fetched                          | its file, or a refusal    |
 * | joining | so it is, and the last plays on: they begin alike   | the same                  |
 * | playing | it is being heard, or has been to its end           | a pause, or a block       |
 * | paused  | somebody wants quiet, here or at the host           | Continue                  |
 * | blocked | the browser, a call or a closing page has stopped it | a tap                    |
 * | failed  | its file could not be had, or played                | a tap, which loads afresh |
 *
 * From any of them, another track leads to loading or joining, and no track to idle.
 * @typedef {"idle" | "early" | "loading" | "joining" | "playing" | "paused" | "blocked" | "failed"} StateName
 * @typedef {{name: StateName, trackID?: string}} State
 */

const audio = /** @type {HTMLAudioElement} */ (byId("voice"));

/** A track that began less than this ago is heard from its start. In seconds. */
const fresh = 2.5;
/** A timed track is put right when it is this far from the clock. In seconds. */
const mostDrift = 5;
/** WebKit gives up on a sound file that a busy device is slow to open. */
const mostReopenings = 5;

/** @type {State} */
let state = { name: "idle" };

/** @type {Frame | undefined} */
let frame;
/** When the frame came. */
let received = 0;
/** The file in the element. */
let loaded = { key: "", url: "", opening: "" };
/** Whether that file has begun to sound. */
let begun = false;
/** How often the element has been given its file again since it last played. */
let reopenings = 0;

/** @type {{frame(frame: Frame): void, problem(error: unknown): void, change(): void}} */
let listener;
const reporter = new Reporter(observe, (answer) => listener.frame(answer));

const hostsTrack = () => frame?.moderator?.track ?? undefined;

/** @param {show.Track} track */
const idOf = (track) => `${frame?.moderator?.stamp.run} ${track.id}`;

/** Whether the element has the host's track, at the right place. */
const isLoaded = () => ["playing", "paused", "blocked"].includes(state.name);

/**
 * The key of the part that a track opens with, if it opens with one.
 * @param {import("./tracks.js").Track} track
 */
const openingOf = ({ parts }) => (parts?.[0].start === 0 ? parts[0].key : "");

/** @param {{position: number, paused: boolean, coming?: boolean} | null | undefined} clock */
function hostPosition(clock) {
  if (!clock) {
    return 0;
  }
  return clock.paused || clock.coming ? clock.position : clock.position + now() - received;
}

/**
 * The only way to change the state, which also has the element do as it says.
 * @param {StateName} name
 * @param {string} [trackID]
 */
function enter(name, trackID = state.trackID) {
  const changed = name !== state.name;
  state = { name, trackID: name === "idle" ? undefined : trackID };
  if (!["playing", "early", "joining"].includes(name)) {
    audio.pause();
  } else if (audio.paused && !audio.ended) {
    play();
  }
  if (changed) {
    listener.change();
  }
}

async function play() {
  const { trackID } = state;
  try {
    await audio.play();
  } catch (error) {
    const isRefusal = isException(error, "NotAllowedError");
    if (isRefusal && state.name === "playing" && state.trackID === trackID) {
      stopAs("blocked");
    }
  }
}

/** @param {"blocked" | "failed"} name */
function stopAs(name) {
  enter(name);
  reporter.send();
}

/** Plays or pauses, as this page last asked, or else as the host says. */
function playOrPause() {
  const { request } = reporter;
  const quiet = request ? request.state === "held" : hostsTrack()?.paused;
  enter(quiet ? "paused" : "playing");
}

/**
 * @param {import("./tracks.js").Track} track
 * @param {string} url
 */
function putInElement(track, url) {
  if (loaded.url !== url || audio.error) {
    audio.src = url;
  }
  loaded = { key: track.key, url, opening: openingOf(track) };
}

/**
 * @param {show.Track} track
 * @param {number} waited for its file, in seconds
 */
function startingPoint(track, waited) {
  const keptTime = Math.abs(audio.currentTime - hostPosition(hostsTrack())) < fresh;
  if (state.name === "joining" && !audio.ended && keptTime) {
    return audio.currentTime; // so that no word is lost
  }
  if (track.timed && (track.position > 0.5 || waited > fresh)) {
    return hostPosition(hostsTrack());
  }
  return track.position > fresh ? track.position : 0;
}

/** @param {show.Track} track */
async function load(track) {
  const isSounding = !audio.paused && !audio.ended && !audio.error;
  const beginsAlike = loaded.opening !== "" && loaded.opening === openingOf(track);
  const joins = track.timed && track.position > 0.5 && isSounding && beginsAlike;
  begun &&= joins;
  enter(joins ? "joining" : "loading", idOf(track));
  const loading = state;
  const asked = now();
  let url;
  try {
    url = await urlOf(track);
  } catch (error) {
    if (state === loading) {
      listener.problem(error);
      stopAs("failed");
    }
    return;
  }
  if (state !== loading) {
    return;
  }
  const from = startingPoint(track, now() - asked);
  putInElement(track, url);
  if (audio.currentTime !== from) {
    audio.currentTime = from;
  }
  playOrPause();
}

/**
 * Mixes the coming night ahead, and leaves it in the element when that is free.
 * @param {string} key
 */
async function prepareNight(key) {
  const isComing = () => frame?.moderator?.night === key;
  const track = hostsTrack();
  try {
    if (track && state.trackID) {
      await urlOf(track); // what is to be heard now goes first
    }
    const url = isComing() && (await urlOf(trackOf(key)));
    if (url && isComing() && state.name === "idle") {
      putInElement(trackOf(key), url);
    }
  } catch {
    // playing it will say why
  }
}

/**
 * A phone's host that is started again takes up the night, which plays on with no break.
 * @param {show.Track} track
 */
function isTakenUpByNewHost(track) {
  const isSameRun = state.trackID?.startsWith(`${frame?.moderator?.stamp.run} `);
  return isLoaded() && !isSameRun && !track.timed && track.key === loaded.key;
}

/** Brings the sound into line with the frame. */
function obeyHost() {
  const isSpeaker = frame?.moderator?.speaker || reporter.request?.state === "resumed";
  const track = isSpeaker ? hostsTrack() : undefined;
  const night = frame?.moderator?.night;
  keepOnly([track, night ? trackOf(night) : undefined]);
  if (state.name === "early") {
    if (track?.key === loaded.key) {
      enter("playing", idOf(track));
      playOrPause();
      reopenAfterError();
      if (begun) {
        reporter.send(); // the host's clock is waiting to hear of it
      }
    }
    return;
  }
  if (!track) {
    reporter.forgetRequest();
    enter("idle");
  } else if (isTakenUpByNewHost(track)) {
    enter(state.name, idOf(track));
    reporter.send();
  } else if (state.trackID !== idOf(track)) {
    reporter.forgetRequest();
    load(track);
  } else if (state.name === "playing" || state.name === "paused") {
    playOrPause();
  }
  if (isSpeaker && night) {
    prepareNight(night);
  }
}

/** @returns {session.Report | undefined} */
function observe() {
  const track = hostsTrack();
  if (!frame?.moderator || !track || !state.trackID) {
    return undefined;
  }
  /** @type {show.State} */
  let doing = "silent";
  if (isLoaded() && audio.ended) {
    doing = "ended";
  } else if (state.name === "playing" && !audio.paused) {
    doing = "playing";
  }
  return {
    run: frame.moderator.stamp.run,
    track: track.id,
    state: doing,
    position: isLoaded() ? audio.currentTime : track.position,
  };
}

/** @param {Frame} next */
export function update(next) {
  frame = next;
  received = now();
  obeyHost();
}

/** How far the show has got: the sound itself knows best. */
export function position() {
  const track = hostsTrack();
  if (!isLoaded() || (track?.timed && state.name !== "playing")) {
    return hostPosition(frame?.show);
  }
  if (!track?.timed) {
    return audio.currentTime;
  }
  const lateness = hostPosition(track) - audio.currentTime;
  return hostPosition(frame?.show) - lateness;
}

/** @returns {Hearing} */
export function hearing() {
  switch (state.name) {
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
    case "idle":
      return hostsTrack() && frame?.show ? "needs-tap" : "nothing"; // it was another page's to play
    default:
      return "nothing";
  }
}

/** Pauses at once, whether or not the host can be reached. It reports whether this page was the one playing. */
export function pause() {
  if (!isLoaded() && state.name !== "loading" && state.name !== "joining") {
    return false;
  }
  if (hostsTrack()?.timed) {
    stopAs(isLoaded() ? "blocked" : "failed"); // the timer itself runs on
    return true;
  }
  if (state.name === "playing") {
    enter("paused");
  }
  reporter.ask("held");
  return true;
}

/** Call it inside a tap, to play on, here. It reports whether there is anything to play. */
export function resume() {
  const track = hostsTrack();
  if (!track) {
    return false;
  }
  if (!isLoaded() || audio.error) {
    load(track);
  } else {
    if (track.timed) {
      audio.currentTime = hostPosition(track);
    }
    enter("playing");
  }
  reporter.ask("resumed");
  return true;
}

let unlocked = false;

/** Call it inside a tap: a phone then lets the element play later by itself. */
export function unlock() {
  if (!unlocked && audio.paused) {
    const place = isLoaded() ? audio.currentTime : 0;
    audio.load();
    audio.currentTime = place;
  }
  unlocked = true;
}

/** Call it inside the tap that asks for the night. One that is mixed starts at once, since it opens on ambience alone. */
export function startNightEarly() {
  const moderator = frame?.moderator;
  if (state.name !== "idle" || !moderator?.speaker || loaded.key !== moderator.night) {
    return;
  }
  if (audio.currentTime > 0) {
    audio.currentTime = 0;
  }
  begun = false;
  enter("early");
}

/** Call it when a tap has had its answer. A night that the host did not begin is stopped. */
export function endEarlyStart() {
  if (state.name === "early") {
    enter("idle");
    obeyHost();
  }
}

function onTimeUpdate() {
  if (state.name !== "playing" || audio.paused) {
    return;
  }
  const track = hostsTrack();
  if (!track?.timed) {
    reporter.sendIfDue();
  } else if (Math.abs(audio.currentTime - hostPosition(track)) > mostDrift) {
    audio.currentTime = hostPosition(track);
  }
}

/** A phone call, a headset or the lock screen may stop the element. */
function onPause() {
  if (state.name === "playing" && audio.paused && !audio.ended) {
    pause();
  }
}

/** They may start it, too. */
function onPlay() {
  if (audio.paused || ["playing", "early", "joining"].includes(state.name)) {
    return;
  }
  if (isLoaded()) {
    resume();
  } else {
    audio.pause();
  }
}

function onPlaying() {
  unlocked = true;
  reopenings = 0;
  begun = true;
  reporter.send();
  listener.change();
}

function reopenAfterError() {
  const track = hostsTrack();
  if (!audio.error || !isLoaded()) {
    return;
  }
  if (track && reopenings < mostReopenings) {
    reopenings += 1;
    load(track);
  } else {
    stopAs("failed");
  }
}

/** A browser may freeze a page, sound and all. That is nobody's wish to pause. */
function onThaw() {
  const track = hostsTrack();
  if (!track || !isLoaded()) {
    return;
  }
  if (track.timed && audio.currentTime < track.call && hostPosition(track) > track.call) {
    reporter.sendMissed();
  } else if (track.timed || state.name === "playing") {
    resume();
  }
}

function onPageHide() {
  if (state.trackID) {
    stopAs(isLoaded() ? "blocked" : "failed");
  } else {
    enter("idle");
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
  audio.addEventListener("error", reopenAfterError);
  document.addEventListener("resume", onThaw);
  addEventListener("pagehide", onPageHide);
}
