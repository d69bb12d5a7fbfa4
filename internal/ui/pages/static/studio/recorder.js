// The buttons that record or bring a file, and those for a recording that the host has not got.

import { meter } from "../common/meter.js";
import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { filePicker } from "./file-picker.js";

/** @import { Page } from "./view.js" */

/** An iPhone reads "audio/*" as videos, and greys out every sound file, so each kind is named. */
const accepted = [
  ".m4a,.mp3,.wav,.aac,.flac,.ogg,.oga,.opus,.weba,.mka,.aif,.aiff,.caf,.amr,.wma,.qta",
  ".mp4,.m4v,.mov,.webm,.mkv,.3gp",
  "audio/mp4,audio/x-m4a,audio/mpeg,audio/wav,audio/x-wav,audio/aac,audio/flac,audio/ogg",
].join(",");

/**
 * @param {studio.Recorder} recorder
 * @param {Page} page
 */
function soundPicker(recorder, page) {
  const look = { label: page.words.bringFile, accept: accepted, disabled: page.isSpeaking };
  return filePicker(look, (file) => page.bringFile(recorder, file));
}

/**
 * Only one recording is stored, so a new one waits until an unsent one is sent or thrown away.
 * @param {studio.Recorder | undefined} recorder
 * @param {Page} page
 */
export function recorderButtons(recorder, page) {
  if (!recorder) {
    return nothing;
  }
  if (recorder.onlyFiles) {
    return soundPicker(recorder, page);
  }
  const { recording, words } = page;
  // prettier-ignore
  return html`
    <button
      type="button"
      class="primary"
      ?disabled=${page.unsent !== undefined || page.isSpeaking}
      @click=${() => page.toggleRecording(recorder)}
    >${recording ? words.stop : words.record}</button>
    ${recording ? meter(recording, words.level) : soundPicker(recorder, page)}
  `;
}

/** @param {Page} page */
export function unsentBar(page) {
  const { unsent, words } = page;
  if (!unsent) {
    return nothing;
  }
  if (page.isAskedToThrowAway) {
    const question = say("This recording is nowhere else. Throw it away for good?");
    return html`<p class="notice">${question}</p>
      <div class="bar">
        <button type="button" class="primary" @click=${() => page.askToThrowAway(false)}>
          ${say("No, keep it")}
        </button>
        <button type="button" @click=${page.throwAway}>${say("Yes, throw it away")}</button>
      </div>`;
  }
  const sendAgain = () => page.sendAgain(unsent);
  const save = () => page.saveUnsent(unsent);
  return html`<div class="bar">
    <button type="button" @click=${sendAgain}>${words.sendAgain}</button>
    <button type="button" @click=${save}>${words.saveFile}</button>
    <button type="button" @click=${() => page.askToThrowAway(true)}>${words.throwAway}</button>
  </div>`;
}
