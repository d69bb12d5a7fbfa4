// The page's link to a host on a computer. The static site has another file of this name.

import { giveUpAfter, request, unreached } from "./api.js";
import { make, openSheet, tell } from "./dom.js";
import { kept } from "./drafts.js";
import { kindOf, messageOf, sleep } from "./refusal.js";
import { say } from "./words.js";

/** Tells this page from another moderator's, even after a reload. */
const page = kept("page") ?? kept("page", Math.random().toString(36).slice(2));

/** Two and a half of the server's heartbeats, in milliseconds. */
const silence = 25000;

let connection = new AbortController();
let suspect = false;

/** A stream that may have died without a word is opened again. */
function reconnect() {
  suspect = true;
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
    return await (
      await request(`api/${route}?page=${page}`, {
        ...init,
        method: "POST",
        body: JSON.stringify(body),
      })
    ).json();
  } catch (error) {
    if (kindOf(error) === "unreached") reconnect();
    throw error;
  }
}

/**
 * EventSource cannot send the key, so this reads the stream itself.
 * @param {(frame: Frame) => void} onFrame
 */
async function readEvents(onFrame) {
  let watchdog = setTimeout(() => connection.abort(), silence);
  try {
    const response = await request(`api/events?page=${page}`, { signal: connection.signal });
    const reader = /** @type {ReadableStream} */ (response.body)
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (let text = "", part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => connection.abort(), silence);
      const events = (text + part.value).split("\n\n");
      text = events.pop() ?? "";
      for (const event of events)
        if (event.startsWith("data: ")) onFrame(JSON.parse(event.slice(6)));
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** @param {string} href */
async function showTableLink(href) {
  const code = make("img", { alt: say("QR code of the link below") });
  const about = make(
    "p",
    {},
    say("For a TV or anyone's phone. It shows no secrets, and changes nothing."),
  );
  openSheet(say("The table's page"), about, code, make("a", { href, target: "_blank" }, href));
  code.src = URL.createObjectURL(await (await request("api/table.png")).blob());
}

/** @type {Link} */
export const link = {
  async listen(onFrame) {
    // A phone that has slept holds a dead connection and a stopped clock.
    document.addEventListener("visibilitychange", () => document.hidden || reconnect());
    addEventListener("online", reconnect);
    for (;;) {
      [connection, suspect] = [new AbortController(), false];
      let why = say("Reconnecting to the computer…");
      await readEvents((frame) => {
        tell("link", "");
        onFrame(frame);
      }).catch((error) => {
        if (error instanceof Error && "kind" in error && error.kind === "refused")
          why = messageOf(error);
      });
      if (suspect) continue;
      connection.abort();
      tell("link", why);
      await sleep(1);
    }
  },
  tap: (tap) => post("tap", tap),
  follow: (report) => post("report", report, { keepalive: true, signal: giveUpAfter(4) }),
  async track(key, signal) {
    return (await request(`api/track/${key}`, { signal }))
      .blob()
      .catch(() => Promise.reject(unreached()));
  },
  async studio(ask, audio) {
    const response = await request(
      `api/studio?${new URLSearchParams({ ask: JSON.stringify(ask) })}`,
      { method: "POST", body: audio, signal: giveUpAfter(3600) },
    );
    return response.headers.get("Content-Type") === "application/json"
      ? response.json()
      : response.blob();
  },
  tool: { label: () => say("TV"), open: (frame) => showTableLink(frame.tableURL ?? "") },
};
