// The title, and the moderator's tools.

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
function tools({ frame, actions, linkTool }, moderator) {
  if (frame.screen === "night") {
    // Back is up here, so that nothing below moves when a question opens.
    return moderator.trail?.length ? tool(say("Back"), actions.back) : nothing;
  }
  return html`
    ${moderator.secretive ? tool(say("Secrets"), actions.peek, Boolean(moderator.peeking)) : nothing}
    ${moderator.tools?.map((choice) => tool(choice.label, () => actions.choose(choice)))}
    ${tool(say("Roles"), actions.showRoles)} ${tool(linkTool, actions.openLinkTool)}
  `;
}

/** @param {View} view */
export function header(view) {
  const { moderator } = view.frame;
  return html`
    <header>
      ${title(view.frame.title)}
      <nav id="tools" aria-label=${say("Tools")}>${moderator && tools(view, moderator)}</nav>
    </header>
  `;
}

export const startingHeader = () => html`<header>${title()}</header>`;
