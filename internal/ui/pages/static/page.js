// The whole page: what every screen has, round the screen that the frame names.

import { endingArt } from "./art.js";
import { classMap, html, nothing } from "./lit.js";
import { footer } from "./parts/controls.js";
import { emblem } from "./parts/emblem.js";
import { header, startingHeader } from "./parts/header.js";
import { fetchingBar, offlineStatus } from "./parts/offline-status.js";
import { prompt } from "./parts/prompt.js";
import { cuesNeedTap } from "./parts/turns.js";
import { cardScreen } from "./screens/card.js";
import { dealScreen } from "./screens/deal.js";
import { discussionScreen } from "./screens/discussion.js";
import { endingScreen } from "./screens/ending.js";
import { listScreen } from "./screens/list.js";
import { lobbyScreen } from "./screens/lobby.js";
import { nightScreen } from "./screens/night.js";
import { questionScreen } from "./screens/question.js";
import { scoreScreen } from "./screens/score.js";
import { seatsScreen } from "./screens/seats.js";

/** @type {Record<Frame["screen"], (view: View) => unknown>} */
const screens = {
  lobby: lobbyScreen,
  deal: dealScreen,
  night: nightScreen,
  seats: seatsScreen,
  discussion: discussionScreen,
  card: cardScreen,
  ending: endingScreen,
  score: scoreScreen,
  list: listScreen,
  question: questionScreen,
};

/** These have a scene, which a wide screen puts beside everything else. */
const withScene = ["lobby", "deal", "seats", "discussion", "card", "score"];

/** @param {Frame} frame */
function backdrop({ screen, winner }) {
  if (screen !== "ending" && screen !== "score") {
    return nothing;
  }
  return html`<img id="backdrop" alt="" src=${endingArt(winner)} />`;
}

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
  const classes = {
    page: true,
    dark: frame.screen === "night",
    viewer: !frame.moderator,
    "with-scene": withScene.includes(frame.screen),
  };
  const mayStart = frame.question.id === "lobby" || frame.screen === "deal";
  return html`
    <div class=${classMap(classes)} data-screen=${frame.screen} data-question=${frame.question.id}>
      ${backdrop(frame)} ${header(view)} ${aboutTheLink(linkNotice)}
      <main>
        ${prompt(view)} ${screens[frame.screen](view)}
        ${frame.phone && mayStart ? offlineStatus(view.offline) : nothing}
        ${fetchingBar(view.offline)}
      </main>
      ${footer(view)} ${cuesNeedTap(view)}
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
        <p id="starting">${emblem("candle")}</p>
        <h1>The Deceivers</h1>
        ${offline?.fetching ? offlineStatus(offline) : nothing} ${fetchingBar(offline)}
      </main>
    </div>
  `;
}
