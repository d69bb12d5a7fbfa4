// The page's link to a host on a computer. The static site has another file of this name.

import { overNetwork, request } from "./api.js";
import { showDialog, updateDialog } from "./dialog.js";
import { kept } from "./drafts.js";
import { html, nothing } from "./lit.js";
import { Disconnected, Refusal } from "./refusal.js";
import { giveUpAfter, sleep } from "./time.js";
import { say } from "./words.js";

/** Tells this page from another moderator's, even after a reload. */
const page = kept("page") ?? kept("page", Math.random().toString(36).slice(2));

/** Two and a half of the server's heartbeats, in milliseconds. */
const longestSilence = 25000;

let connection = new AbortController();
let reconnectAtOnce = false;

/** A stream that may have died without a word is opened again. */
function reconnect() {
  reconnectAtOnce = true;
  connection.abort();
}

/**
 * @param {string} route
 * @param {object} body
 * @param {RequestInit} init
 * @returns {Promise<Frame>}
 */
async function post(route, body, init = {}) {
  try {
    const options = { ...init, method: "POST", body: JSON.stringify(body) };
    const response = await request(`api/${route}?page=${page}`, options);
    return await overNetwork(response.json());
  } catch (error) {
    if (error instanceof Disconnected) {
      reconnect();
    }
    throw error;
  }
}

/**
 * EventSource cannot send the key, so this reads the stream itself.
 * @param {(frame: Frame) => void} onFrame
 */
async function readEvents(onFrame) {
  const prefix = "data: ";
  let watchdog = setTimeout(() => connection.abort(), longestSilence);
  try {
    const response = await request(`api/events?page=${page}`, { signal: connection.signal });
    const body = /** @type {ReadableStream} */ (response.body);
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (;;) {
      const { done, value } = await reader.read();
      if (done) {
        return;
      }
      clearTimeout(watchdog);
      watchdog = setTimeout(() => connection.abort(), longestSilence);
      const events = (unfinished + value).split("\n\n");
      unfinished = events.pop() ?? "";
      for (const event of events.filter((each) => each.startsWith(prefix))) {
        onFrame(JSON.parse(event.slice(prefix.length)));
      }
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * Passes frames on until the stream ends.
 * @param {LinkListener} listener
 * @returns {Promise<string>} what to say until there is another
 */
async function listenOnce(listener) {
  try {
    await readEvents((frame) => {
      listener.notice("");
      listener.frame(frame);
    });
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof Disconnected)) {
      return error.message;
    }
  }
  return say("Reconnecting to the computer…");
}

/** @param {LinkListener} listener */
async function listen(listener) {
  // A phone that has slept holds a dead connection and a stopped clock.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      reconnect();
    }
  });
  addEventListener("online", reconnect);
  for (;;) {
    connection = new AbortController();
    reconnectAtOnce = false;
    const why = await listenOnce(listener);
    if (!reconnectAtOnce) {
      connection.abort();
      listener.notice(why);
      await sleep(1);
    }
  }
}

/**
 * @param {string | undefined} address
 * @param {string} [picture] the URL of its QR code
 */
const tableLink = (address, picture) => html`
  <p>${say("For a TV or anyone's phone. It shows no secrets, and changes nothing.")}</p>
  <img alt=${say("QR code of the link below")} src=${picture ?? nothing} />
  <a href=${address} target="_blank">${address}</a>
`;

/** @param {Frame} frame */
async function showTableLink({ tableURL }) {
  const title = say("The table's page");
  showDialog(title, tableLink(tableURL));
  const response = await request("api/table.png");
  const picture = URL.createObjectURL(await response.blob());
  updateDialog(title, tableLink(tableURL, picture));
}

/** @type {Link} */
export const link = {
  listen,
  tap: (tap) => post("tap", tap),
  report: (report) => post("report", report, { keepalive: true, signal: giveUpAfter(4) }),
  async recordName(player, file) {
    const query = new URLSearchParams({ page, player });
    const response = await request(`api/name?${query}`, { method: "POST", body: file });
    return overNetwork(response.json());
  },
  async track(key, signal) {
    const response = await request(`api/track/${key}`, { signal });
    return overNetwork(response.blob());
  },
  async picture(key) {
    const response = await request(`api/picture/${key}`);
    return overNetwork(response.blob());
  },
  async studio(tap, audio) {
    const query = new URLSearchParams({ ask: JSON.stringify(tap) });
    const options = { method: "POST", body: audio, signal: giveUpAfter(3600) };
    const response = await request(`api/studio?${query}`, options);
    const isJSON = response.headers.get("Content-Type") === "application/json";
    return isJSON ? response.json() : response.blob();
  },
  tool: { label: () => say("Show it on a TV"), open: showTableLink },
};
