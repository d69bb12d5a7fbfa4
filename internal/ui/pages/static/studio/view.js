// The whole of the studio's page, as a function of its state.

import { html, nothing } from "../lit.js";
import { confirmationScreen } from "./confirmation-screen.js";
import { notices } from "./controls.js";
import { cutsScreen } from "./cuts-screen.js";
import { draftsScreen } from "./drafts-screen.js";
import { packScreen } from "./pack-screen.js";
import { player } from "./player.js";
import { readingScreen } from "./reading-screen.js";
import { unsentBar } from "./recorder.js";
import { takeScreen } from "./take-screen.js";

/** @import { Recorded } from "./rescue.js" */

/**
 * @typedef {object} State
 * @property {studio.Frame} [frame]
 * @property {studio.Notice[]} notices what came of the last tap
 * @property {{stop: () => Blob, since: number, level: number, seconds: number}} [recording]
 * @property {Recorded} [unsent] what the microphone recorded, if the host has not got it
 */

/**
 * @typedef {object} Actions
 * @property {(choice: studio.Choice) => void} choose
 * @property {(choice: studio.Choice, form: HTMLFormElement) => void} submit
 * @property {(section: studio.Section) => void} unfold
 * @property {(recorder: studio.Recorder) => void} toggleRecording
 * @property {(recorder: studio.Recorder, file: File) => void} bringFile
 * @property {(unsent: Recorded) => void} sendAgain
 * @property {(unsent: Recorded) => void} saveUnsent
 * @property {() => void} throwAway
 */

/**
 * What a screen needs besides its question.
 * @typedef {Actions & Pick<State, "recording" | "unsent"> & {words: studio.PageWords}} Page
 */

/** @type {Record<studio.ID, (question: studio.Question, page: Page) => unknown>} */
const screens = {
  drafts: draftsScreen,
  pack: packScreen,
  take: takeScreen,
  reading: readingScreen,
  cuts: cutsScreen,
  "sure-to-delete": confirmationScreen,
  "sure-to-replace": confirmationScreen,
  "sure-to-drop-cuts": confirmationScreen,
};

/**
 * @param {State} state
 * @param {Actions} actions
 */
function screen({ frame, recording, unsent }, actions) {
  if (!frame) {
    return nothing;
  }
  const page = { ...actions, recording, unsent, words: frame.words };
  return html`${unsentBar(page)} ${screens[frame.question.id](frame.question, page)}`;
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function studioView(state, actions) {
  return html`
    <div role="status">${notices(state.notices)}</div>
    ${screen(state, actions)} ${player}
  `;
}
