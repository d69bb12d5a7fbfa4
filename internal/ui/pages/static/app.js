// The moderator's page and the table's. This holds what the page knows, and draws it after each change.

import { useCards } from "./art.js";
import { matchHistory, watchBackButton } from "./device/back-button.js";
import { labelLockScreen } from "./device/lock-screen.js";
import { passOn, save } from "./device/save.js";
import { buzz } from "./device/vibration.js";
import { keepAwake } from "./device/wake-lock.js";
import { closeDialog, showDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { kept } from "./drafts.js";
import { link } from "./link.js";
import { render } from "./lit.js";
import * as music from "./music.js";
import * as nameRecording from "./name-recording.js";
import { page, startingPage } from "./page.js";
import { roleReference } from "./parts/cards.js";
import { Disconnected, codeOf, messageOf } from "./refusal.js";
import { speakInQuiet } from "./quiet-speaking.js";
import { keepTyped, tabName, takeOfferedSheet } from "./restore.js";
import { resultPicture } from "./result-picture.js";
import * as sound from "./sound.js";
import { unlock as unlockVoice } from "./sound-element.js";
import { guardChangedButtons } from "./tap-guard.js";
import { now } from "./time.js";
import * as touchCues from "./touch-cues.js";
import { fileOf } from "./tracks.js";
import { keepWordsWhole } from "./whole-words.js";
import { say, speak } from "./words.js";

/** How often captions and the timer are brought up to date, in milliseconds. */
const tick = 100;

/** @type {Frame | undefined} */
let frame;
/** When the frame came. */
let received = 0;
/** @type {unknown} Why the last thing that was tried failed. */
let failure;
let linkNotice = "";
/** @type {OfflineStatus | undefined} */
let offline;
/** @type {string | undefined} */
let typed;
/** A tap is on its way. */
let busy = false;
/** The last frame that the menus were asked back for. */
let reopenedAt = "";

/**
 * How far the show has got, for a page that does not play it.
 * @param {Frame} of
 * @param {number} age
 */
function watchedPosition({ show }, age) {
  if (!show) {
    return 0;
  }
  return show.paused || show.coming ? show.position : show.position + age;
}

function draw() {
  if (!frame) {
    render(startingPage(linkNotice, offline), byId("page"));
    return;
  }
  const age = now() - received;
  /** @type {View} */
  const view = {
    frame,
    age,
    position: sound.position() ?? watchedPosition(frame, age),
    hearing: sound.hearing(),
    typed,
    recordingLevel: nameRecording.level(),
    problem: describe(failure),
    offline,
    linkTool: link.tool.label(),
    actions,
  };
  render(page(view, linkNotice), byId("page"));
  touchCues.follow(frame, view.position);
}

const fitWords = () => keepWordsWhole(byId("page"));

/** @param {unknown} error */
function describe(error) {
  if (!error) {
    return "";
  }
  if (codeOf(error) === "stale") {
    return say("The table had just changed, so that tap did not count.");
  }
  return messageOf(error);
}

/** @param {unknown} error */
function complain(error) {
  failure = error;
  draw();
}

/** @param {string} text */
function type(text) {
  typed = text;
  if (frame?.moderator) {
    keepTyped(text, frame.moderator.stamp);
  }
}

/**
 * The page knows best what is in its field, unless it has only just come to the menus.
 * @param {Frame} next
 * @param {Frame | undefined} last
 */
function matchTyped({ moderator }, last) {
  if (!moderator?.trail?.length) {
    typed = moderator?.reopen ? typed : undefined;
  } else if (!last?.moderator?.trail?.length) {
    typed ??= moderator.typed;
  }
}

/** Between taps, asks for the menus that were left open, or tells the host of text that it lacks. */
function catchUpWithHost() {
  const moderator = frame?.moderator;
  if (busy || !moderator) {
    return;
  }
  const stamp = JSON.stringify(moderator.stamp);
  if (moderator.reopen && stamp !== reopenedAt) {
    reopenedAt = stamp; // a tap that fails is not sent for ever
    tap({ reopen: true });
  } else if (frame?.question.forms && typed && typed !== moderator.typed) {
    keepTyped(typed, moderator.stamp);
  }
}

/**
 * A tap's own answer may overtake a frame that was pushed before it.
 * @param {Frame} next
 */
function isOvertaken({ moderator }) {
  const shown = frame?.moderator;
  if (!shown || !moderator) {
    return false;
  }
  return moderator.stamp.run === shown.stamp.run && moderator.serial < shown.serial;
}

/** @param {Frame} next */
function receive(next) {
  if (isOvertaken(next)) {
    return;
  }
  const last = frame;
  frame = next;
  received = now();

  const movedOn = last?.moderator?.stamp.turn !== next.moderator?.stamp.turn;
  if (movedOn || failure instanceof Disconnected) {
    failure = undefined;
  }
  matchTyped(next, last);
  if (next.screen === "night") {
    closeDialog();
  }
  if (next.question.parts.recordable !== last?.question.parts.recordable) {
    nameRecording.abandon();
  }
  speak(next.menus);
  document.documentElement.classList.toggle("for-everyone", !next.moderator);
  useCards(next, link.picture, draw);
  speakInQuiet(next);
  sound.update(next);
  music.update(next);
  touchCues.update(next, last);
  keepAwake(next.round > 0, Boolean(next.touchCues));
  labelLockScreen(next);
  drawFrame(next, !last || !asksTheSame(last, next));

  const sheet = !last && next.moderator && takeOfferedSheet();
  if (!last && next.studio && !next.round && kept("studio")) {
    openStudio().catch(complain);
  }
  if (!last && next.phone && !next.round && kept("check")) {
    openCheck().catch(complain);
  }
  if (sheet) {
    tap({ sheet });
  } else if (!next.moderator?.reopen) {
    matchHistory(next.moderator?.trail?.length ?? 0);
  }
  catchUpWithHost();
}

/**
 * @param {Frame} last
 * @param {Frame} next
 */
function asksTheSame(last, next) {
  if (!last.moderator || !next.moderator) {
    return last.question.text === next.question.text;
  }
  const isOtherHost = last.moderator.stamp.run !== next.moderator.stamp.run; // which counts its questions afresh
  return isOtherHost
    ? last.question.id === next.question.id
    : last.moderator.asking === next.moderator.asking;
}

/**
 * @param {Frame} next
 * @param {boolean} isNewQuestion
 */
function drawFrame({ question }, isNewQuestion) {
  const focused = document.activeElement;
  draw();
  fitWords();
  guardChangedButtons();
  if (isNewQuestion) {
    scrollTo(0, 0);
    // A list that is there to be read must not be hidden by the keyboard.
    const hasMore = question.rows || question.parts.recordable;
    const target = question.forms && !hasMore ? "field" : "question";
    byId(target).focus({ preventScroll: true });
  } else if (focused?.id === "field") {
    focused.scrollIntoView({ block: "nearest" }); // the list above it may have grown
  } else if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true }); // a browser takes the focus from a row that has moved
  }
}

/** @param {boolean} waiting */
function setBusy(waiting) {
  busy = waiting;
  document.body.ariaBusy = waiting ? "true" : null;
}

/**
 * Sends a tap, unless another is on its way.
 * @param {Tap} what
 */
async function tap(what) {
  if (busy) {
    return;
  }
  setBusy(true);
  const isList = Boolean(what.text) && frame?.question.forms?.[0].fields?.[0].kind === "list";
  if (isList) {
    typed = ""; // the next names may be typed while these are on their way
    draw();
  }
  try {
    const next = await link.tap({ ...what, screen: tabName, stamp: frame?.moderator?.stamp });
    if ((what.text || what.back) && !(isList && typed)) {
      typed = undefined;
    }
    failure = undefined;
    receive(next);
  } catch (error) {
    failure = error;
    if (isList) {
      typed = [what.text, typed].filter(Boolean).join("\n");
    }
  }
  setBusy(false);
  draw();
  if (isList && !failure && typed?.trim() && typed.endsWith("\n")) {
    await tap({ text: typed }); // that Enter could not send them
  }
  catchUpWithHost();
}

/**
 * A phone lets a page make sound only after a person's own tap, which not every Tap is.
 * @param {Event} event
 */
function unlockSound(event) {
  if (event.isTrusted) {
    unlockVoice();
    music.unlock();
  }
}

/** @param {menu.Choice} choice */
function choose({ id, kind, primary }) {
  // The page that plays the sound needs no host to stop it, or to go on.
  if (kind === "pause" && sound.pause()) {
    return;
  }
  if (kind === "continue" && sound.resume()) {
    return;
  }
  const input = frame?.question.forms?.[0].fields?.[0];
  const text = primary && input ? (typed ?? input.value) : undefined;
  tap({ choice: id, text });
}

async function downloadNight() {
  if (!frame?.moderator?.night) {
    return;
  }
  const name = `deceivers-night-${frame.round}.wav`;
  await save(await fileOf(frame.moderator.night), name);
}

/** @param {menu.Result} result */
async function shareResult(result) {
  await passOn(await resultPicture(result), "deceivers-result.png");
}

/** @param {string} player */
async function recordName(player) {
  if (nameRecording.stop()) {
    return;
  }
  failure = undefined;
  const file = await nameRecording.record(draw).catch((error) => {
    throw new Error(
      say("Allow the microphone in the browser, then try again (%s).", messageOf(error)),
    );
  });
  if (file) {
    receive(await link.recordName(player, file));
  }
}

async function openStudio() {
  const studio = await import("./studio.js");
  studio.openStudio(true);
}

/** Only the phone app has it. */
async function openCheck() {
  const check = await import("./check/check.js");
  check.openCheck();
}

const back = () => tap({ back: true });

/**
 * What opens over the page takes the place of More.
 * @param {() => Promise<void>} open
 */
const inPlaceOfMore = (open) => () => back().then(open).catch(complain);

async function openLinkTool() {
  if (frame) {
    await link.tool.open(frame, openStudio);
  }
}

/** @type {Actions} */
const actions = {
  choose,
  answer: (text) => tap({ text }),
  back,
  peek: () => tap({ peek: true }),
  hear: sound.resume,
  type,
  downloadNight: () => downloadNight().catch(complain),
  shareResult: (result) => shareResult(result).catch(complain),
  saveSpreadsheet: ({ text, name }) =>
    save(new Blob([text], { type: "text/csv" }), name).catch(complain),
  toggleVibration() {
    touchCues.toggle();
    draw();
  },
  allowVibration() {
    buzz();
    draw();
  },
  recordName: (player) => recordName(player).catch(complain),
  openStudio: inPlaceOfMore(openStudio),
  openCheck: inPlaceOfMore(openCheck),
  openLinkTool: inPlaceOfMore(openLinkTool),
  showRoles(only) {
    if (frame) {
      showDialog(only ? say("What it does") : say("The roles"), roleReference(frame, only));
    }
  },
};

setInterval(() => {
  if (frame?.show || frame?.timer || frame?.talked !== undefined) {
    draw();
  }
}, tick);
draw();
watchBackButton(back);
addEventListener("resize", fitWords);
document.fonts.addEventListener("loadingdone", fitWords);
addEventListener("click", unlockSound);
addEventListener("submit", unlockSound);
sound.connect({ frame: receive, problem: complain, change: draw });
link.listen({
  frame: receive,
  problem: complain,
  notice(text) {
    linkNotice = text;
    draw();
  },
  offline(status) {
    const isMended = status.ready && !offline?.ready;
    if (isMended && ["unreached", "damaged"].includes(codeOf(failure))) {
      failure = undefined;
    }
    offline = status;
    document.documentElement.dataset.offline = status.ready ? "ready" : "no";
    draw();
  },
});
