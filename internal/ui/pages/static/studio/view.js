// The whole of the studio's page, as a function of its state.

import { failure, notices } from "../common/notices.js";
import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { confirmationScreen } from "./confirmation-screen.js";
import { buttonsOf } from "./controls.js";
import { cutsScreen } from "./cuts-screen.js";
import { draftsScreen } from "./drafts-screen.js";
import { packScreen } from "./pack-screen.js";
import { plainScreen } from "./plain-screen.js";
import { isPlayerShown, player } from "./player.js";
import { readingScreen } from "./reading-screen.js";
import { unsentBar } from "./recorder.js";
import { reviewScreen } from "./review-screen.js";
import { roleScreen } from "./role-screen.js";
import { speakScreen } from "./speak-screen.js";
import { takeScreen } from "./take-screen.js";

/** @import { Recorded } from "./rescue.js" */

/**
 * @typedef {object} Recording what the microphone is taking down
 * @property {studio.Recorder} recorder
 * @property {studio.Tap} tap
 * @property {() => Blob} stop
 * @property {number} since
 * @property {number} level
 * @property {number} seconds
 * @property {studio.Mark[]} marks of the prompts that have been read
 * @property {number} lineStart of the one that is shown
 * @property {boolean} [isAgain] that one is being read again
 */

/**
 * @typedef {object} State
 * @property {studio.Frame} [frame]
 * @property {screen.Notice<studio.Choice>[]} notices what came of the last tap
 * @property {Recording} [recording]
 * @property {boolean} isSpeaking the engine is at work
 * @property {boolean} hasEngine it has been fetched to this device
 * @property {Recorded} [unsent] what the microphone recorded, if the host has not got it
 * @property {boolean} [isAskedToThrowAway] that recording, which no bin can keep
 */

/**
 * @typedef {object} Actions
 * @property {(choice: studio.Choice) => void} choose
 * @property {(form: screen.Form<studio.Choice>, fields: Record<string, string>) => void} submit
 * @property {() => void} saveTyped
 * @property {(section: studio.Section) => void} unfold
 * @property {(recorder: studio.Recorder) => void} toggleRecording
 * @property {(recorder: studio.Recorder, file: File) => void} bringFile
 * @property {(upload: studio.Upload, file: File) => void} bringZip
 * @property {(card: studio.Card, file: File) => void} bringPicture
 * @property {(choice: studio.Choice) => void} interrupt the speaking, to choose something
 * @property {(unsent: Recorded) => void} sendAgain
 * @property {(unsent: Recorded) => void} saveUnsent
 * @property {(isAsked: boolean) => void} askToThrowAway
 * @property {() => void} throwAway
 * @property {() => void} nextPrompt
 * @property {() => void} promptAgain
 * @property {() => void} stop the engine, or a long sound
 * @property {() => void} removeEngine
 */

/**
 * What a screen needs besides its question.
 * @typedef {Actions & Omit<State, "frame" | "notices"> & {words: studio.PageWords}} Page
 */

/** @type {Record<studio.ID, (question: studio.Question, page: Page) => unknown>} */
const screens = {
  drafts: draftsScreen,
  pack: packScreen,
  take: takeScreen,
  reading: readingScreen,
  cuts: cutsScreen,
  review: reviewScreen,
  sound: takeScreen,
  roles: plainScreen,
  role: roleScreen,
  rename: plainScreen,
  players: plainScreen,
  voice: plainScreen,
  sounds: plainScreen,
  speak: speakScreen,
  "sure-to-remove-role": confirmationScreen,
  "sure-to-drop-voice": confirmationScreen,
  "sure-to-delete": confirmationScreen,
};

/**
 * Stays at the foot of the screen, so that whatever is going on can be stopped from anywhere on the page.
 * @param {Page} page
 */
function stopBar(page) {
  return html`<div id="stop" ?hidden=${!page.isSpeaking && !isPlayerShown()}>
    ${player} ${page.isSpeaking ? html`<span role="status">${say("Speaking…")}</span>` : nothing}
    <button type="button" @click=${page.stop}>${page.words.stop}</button>
  </div>`;
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function studioView(state, actions) {
  const { frame } = state;
  if (!frame) {
    return state.notices.map(({ text }) => failure(text));
  }
  const page = { ...actions, ...state, words: frame.words };
  return html`
    <div role="status">${notices(state.notices, buttonsOf(page))}</div>
    ${unsentBar(page)} ${screens[frame.question.id](frame.question, page)} ${stopBar(page)}
  `;
}
