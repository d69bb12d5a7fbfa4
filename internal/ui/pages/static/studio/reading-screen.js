// A part's lines to read aloud: all of them for a voice memo, or one at a time while the microphone is on.

import { meter } from "../common/meter.js";
import { html } from "../lit.js";
import { say } from "../words.js";
import { heading } from "./controls.js";
import { recorderButtons } from "./recorder.js";

/** @import { Page, State } from "./view.js" */

/**
 * @param {studio.Question} question
 * @param {NonNullable<State["recording"]>} recording
 * @param {Page} page
 */
function prompt(question, recording, page) {
  const { recorder, language } = question.parts;
  const prompts = recorder?.prompts ?? [];
  const done = recording.marks.length;
  const isLast = done + 1 === prompts.length;
  const hint = recording.isAgain
    ? say("That is forgotten. Read it again from its start.")
    : say("Line %s of %s. Read it, and then tap.", done + 1, prompts.length);
  return html`
    <p class="hint" role="status">${hint}</p>
    <h1 class="words prompt" tabindex="-1" aria-live="polite" lang=${language}>
      ${prompts[done]?.text}
    </h1>
    ${meter(recording, page.words.level)}
    <div class="bar">
      <button type="button" class="primary" @click=${page.nextPrompt}>
        ${isLast ? say("Done") : say("Next")}
      </button>
      <button type="button" @click=${page.promptAgain}>${say("Again")}</button>
      <button type="button" @click=${() => recorder && page.toggleRecording(recorder)}>
        ${say("Stop, and keep the lines before this")}
      </button>
    </div>
  `;
}

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function readingScreen(question, page) {
  if (page.recording) {
    return prompt(question, page.recording, page);
  }
  const lines = question.parts.reading?.map((words) => html`<p>${words}</p>`);
  return html`
    ${heading(question, page)}
    <div class="bar">${recorderButtons(question.parts.recorder, page)}</div>
    <div class="reading" lang=${question.parts.language}>${lines}</div>
  `;
}
