// The whole page: what every screen has, round the screen that the frame names.

import { classMap, html, nothing } from "./lit.js";
import { footer } from "./parts/controls.js";
import { mansion } from "./parts/emblem.js";
import { header, startingHeader } from "./parts/header.js";
import { offlineStatus } from "./parts/offline-status.js";
import { prompt } from "./parts/prompt.js";
import { endingScreen } from "./screens/ending.js";
import { listScreen } from "./screens/list.js";
import { lobbyScreen } from "./screens/lobby.js";
import { nightScreen } from "./screens/night.js";
import { questionScreen } from "./screens/question.js";
import { seatsScreen } from "./screens/seats.js";

/** @type {Record<Frame["screen"], (view: View) => unknown>} */
const screens = {
  lobby: lobbyScreen,
  night: nightScreen,
  ending: endingScreen,
  seats: seatsScreen,
  list: listScreen,
  question: questionScreen,
};

/** @param {string} text */
const aboutTheLink = (text) =>
  html`<p id="link" class="notice" role="status" ?hidden=${!text}>${text}</p>`;

/**
 * The prompt is outside the screens, since a screen reader announces a change only in an element that was there before.
 * @param {View} view
 * @param {string} linkNotice
 */
export function page(view, linkNotice) {
  const { frame } = view;
  const isNight = frame.screen === "night";
  const classes = {
    page: true,
    dark: isNight,
    viewer: !frame.moderator,
    "beside-seats": !isNight && Boolean(frame.seats?.length),
  };
  const mayStart = frame.question.id === "lobby" || frame.question.id === "ready";
  const showsOffline = mayStart || view.offline?.fetching;
  return html`
    <div class=${classMap(classes)} data-screen=${frame.screen} data-question=${frame.question.id}>
      ${header(view)} ${aboutTheLink(linkNotice)}
      <main>
        ${prompt(view)} ${screens[frame.screen](view)}
        ${showsOffline ? offlineStatus(view.offline) : nothing}
      </main>
      ${footer(view)}
    </div>
  `;
}

/**
 * The page until its first frame.
 * @param {string} linkNotice
 * @param {OfflineStatus | undefined} offline
 */
export function startingPage(linkNotice, offline) {
  return html`
    <div class="page">
      ${startingHeader()} ${aboutTheLink(linkNotice)}
      <main>
        ${mansion()}
        <h1>The Deceivers</h1>
        ${offline?.fetching ? offlineStatus(offline) : nothing}
      </main>
    </div>
  `;
}
