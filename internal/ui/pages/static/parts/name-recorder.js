// The button with which a player says their own name.

import { meter } from "../common/meter.js";
import { html, nothing } from "../lit.js";
import { say } from "../words.js";

/** @param {View} view */
export function nameRecorder({ frame, recordingLevel, actions }) {
  const player = frame.question.parts.recordable;
  if (!player) {
    return nothing;
  }
  if (!isSecureContext) {
    return html`<p>${say("To record a name, open this page on the computer itself.")}</p>`;
  }
  const isRecording = recordingLevel !== undefined;
  const label = isRecording ? say("Say the name, then tap here") : say("Record the name");
  return html`
    <button class="primary" @click=${() => actions.recordName(player)}>${label}</button>
    ${isRecording ? meter({ level: recordingLevel, seconds: 0 }, say("Level")) : nothing}
  `;
}
