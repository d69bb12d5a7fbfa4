// The title, and the moderator's tools.

import { canVibrate, isAskedFor } from "../device/vibration.js";
import { html, nothing } from "../lit.js";
import { say } from "../words.js";

/**
 * Each part wraps whole, so that a narrow header cuts nothing off.
 * @param {string[]} parts
 */
const title = (parts = ["The Deceivers"]) =>
  html`<p id="title">${parts.map((part) => html`<span>${part}</span> `)}</p>`;

/**
 * @param {string} label
 * @param {() => void} act
 * @param {boolean} [pressed] for a tool that is on or off
 */
const tool = (label, act, pressed) =>
  html`<button class="quiet" aria-pressed=${pressed ?? nothing} @click=${act}>${label}</button>`;

/**
 * @param {View} view
 * @param {session.Private} moderator
 */
function tools({ frame, actions }, moderator) {
  if (frame.screen === "night") {
    // Back is up here, so that nothing below moves when a question opens.
    return moderator.trail?.length ? tool(say("Back"), actions.back) : nothing;
  }
  const hasCardsToTouch = frame.screen === "discussion";
  return html`
    ${moderator.secretive ? tool(say("Secrets"), actions.peek, Boolean(moderator.peeking)) : nothing}
    ${hasCardsToTouch ? nothing : tool(say("Roles"), () => actions.showRoles())}
  `;
}

/** @param {View} view */
function vibrationTool({ frame, actions }) {
  if (!frame.touchCues) {
    return nothing;
  }
  if (!canVibrate()) {
    return html`<small>${say("This device cannot vibrate.")}</small>`;
  }
  return tool(say("Vibrate the cues"), actions.toggleVibration, isAskedFor());
}

/** @param {View} view */
function everyonesTools(view) {
  const roles = view.frame.dark ? nothing : tool(say("Roles"), () => view.actions.showRoles());
  return html`${vibrationTool(view)} ${roles}`;
}

/** @param {View} view */
export function header(view) {
  const { moderator, evening } = view.frame;
  const parts = evening && !moderator ? [evening, ...(view.frame.title ?? [])] : view.frame.title;
  return html`
    <header>
      ${title(parts)}
      <nav id="tools" aria-label=${say("Tools")}>
        ${moderator ? tools(view, moderator) : everyonesTools(view)}
      </nav>
    </header>
  `;
}

export const startingHeader = () => html`<header>${title()}</header>`;
