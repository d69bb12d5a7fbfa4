// The studio's page. It draws the host's frames and sends taps, and does what takes a browser:
// recording, reading a file, playing and saving.

import { takeOverBack } from "./device/back-button.js";
import { save } from "./device/save.js";
import { kept } from "./drafts.js";
import { render } from "./lit.js";
import { cardPicture } from "./studio/picture.js";
import { player, stopPlaying, unlockPlayer } from "./studio/player.js";
import { endLine, startLine } from "./studio/prompts.js";
import { deliver, sendFile, sendZip, startRecording, stopRecording } from "./studio/recording.js";
import { forgetRecording, storedRecording } from "./studio/rescue.js";
import {
  lookAtEngine,
  removeEngine,
  speakAll,
  stopSpeaking,
  whenSilent,
} from "./studio/speaking.js";
import {
  addProblem,
  ask,
  attempt,
  carryOut,
  draw,
  drawWith,
  root,
  saveTyped,
  sendLeftWords,
  state,
} from "./studio/state.js";
import { forgetTyped } from "./studio/typed.js";
import { studioView } from "./studio/view.js";
import { holdUpdates, releaseUpdates } from "./update-holds.js";

root.addEventListener("click", unlockPlayer);
player.addEventListener("ended", stop);
drawWith(() => {
  root.classList.toggle("recording", state.recording !== undefined);
  render(studioView(state, actions), root);
  takeOverBack(state.frame?.question.parts.back || state.isSpeaking ? back : undefined);
});

function stop() {
  stopPlaying();
  draw();
}

/** The browser's own Back button. It first ends whatever is going on. */
async function back() {
  const way = state.frame?.question.parts.back;
  if (state.isSpeaking) {
    await stopSpeaking();
  } else if (state.recording) {
    await attempt(stopRecording);
  } else if (way) {
    await choose(way);
  }
}

function leave() {
  kept("studio", null);
  stopPlaying();
  stopSpeaking(); // which frees the engine's memory for the game
  state.frame = undefined;
  state.notices = [];
  root.remove();
  document.body.classList.remove("studio");
  releaseUpdates("studio");
}

/**
 * @param {studio.Choice} choice
 * @param {() => void} [onAccepted]
 */
async function choose(choice, onAccepted) {
  /** @type {studio.Choice | undefined} */
  let next = choice;
  let isReached = false;
  await attempt(async () => {
    state.notices = [];
    while (next && !next.speaks) {
      if (next.tap.do === "leave") {
        leave();
        return;
      }
      const isFirst = next === choice;
      next = await carryOut(next);
      if (isFirst) {
        onAccepted?.();
      }
    }
    isReached = true;
  });
  if (isReached && next) {
    await speakAll(next).catch(addProblem);
  }
}

/** @type {import("./studio/view.js").Actions} */
const actions = {
  choose,

  submit(form, fields) {
    const key = state.frame?.question.parts.key ?? "";
    choose({ ...form.submit, tap: { ...form.submit.tap, fields } }, () => {
      if (!state.notices.some(({ problem }) => problem)) {
        forgetTyped(key, form);
      }
    });
  },

  saveTyped,

  unfold(section) {
    kept("studio", section.place);
  },

  toggleRecording: (recorder) =>
    attempt(() => (state.recording ? stopRecording() : startRecording(recorder))),

  nextPrompt() {
    if (state.recording && endLine(state.recording)) {
      attempt(stopRecording);
    } else {
      draw();
    }
  },

  promptAgain() {
    if (state.recording) {
      startLine(state.recording, true);
    }
  },

  bringFile: (recorder, file) => attempt(() => sendFile(recorder, file)),

  bringZip: (upload, file) => attempt(() => sendZip(upload, file)),

  bringPicture: (card, file) =>
    attempt(async () => ask(card.bring.tap, await cardPicture(file, card))),

  interrupt: (choice) =>
    stopSpeaking()
      .then(whenSilent)
      .then(() => choose(choice)),

  sendAgain: (unsent) => attempt(() => deliver(unsent, state.frame?.words.sending)),

  saveUnsent(unsent) {
    save(unsent.audio, "recording.wav").catch(addProblem);
  },

  askToThrowAway(isAsked) {
    state.isAskedToThrowAway = isAsked;
    draw();
  },

  throwAway: () =>
    attempt(async () => {
      await forgetRecording();
      state.unsent = undefined;
      state.isAskedToThrowAway = false;
      state.notices = [];
    }),

  stop: () => (state.isSpeaking ? stopSpeaking() : stop()),

  removeEngine: () => removeEngine().catch(addProblem),
};

/** Goes back to where the page was, and delivers any recording that a reload cut off. */
async function resume() {
  await sendLeftWords();
  await ask({ ...kept("studio"), do: "look", reopen: true });
  await lookAtEngine();
  const interrupted = await storedRecording();
  if (!interrupted) {
    return;
  }
  await deliver(interrupted, state.frame?.words.sending);
  state.notices.push({ text: state.frame?.words.rescued ?? "" });
}

/** @param {boolean} [behindAGame] whether the studio can be left */
export function openStudio(behindAGame = false) {
  state.isLeavable = behindAGame;
  holdUpdates("studio");
  document.body.classList.add("studio");
  document.body.append(root);
  attempt(resume);
}
