// Talks to the server, with the key from the link.

const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
/** Tells this page from another moderator's, even after a reload. */
const page = (sessionStorage.page ??= Math.random().toString(36).slice(2));
addEventListener("hashchange", () => location.reload());

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when the server was not reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} init
 */
export async function request(path, init = {}) {
  const response = await fetch(path, { signal: AbortSignal.timeout(30000), ...init, headers: { Authorization: `Bearer ${key}` } }).catch(() => {
    throw new Refusal("The computer cannot be reached. Is deceivers still running?", 0);
  });
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response;
}

/**
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body) {
  return (await request(`${path}?page=${page}`, { method: "POST", body: JSON.stringify(body) })).json();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Two and a half of the server's heartbeats. */
const silence = 25000;

/**
 * Follows the server for ever. EventSource cannot send the key, so this reads the stream itself.
 * @param {(frame: Frame) => void} onFrame
 * @param {(why: string) => void} onLost
 */
export async function listen(onFrame, onLost) {
  let connection = new AbortController();
  // A phone that has slept holds a dead connection and a stopped clock.
  document.addEventListener("visibilitychange", () => document.hidden || connection.abort("woke"));
  for (;;) {
    connection = new AbortController();
    let watchdog = setTimeout(() => connection.abort(), silence);
    let why = "Reconnecting to the computer…";
    try {
      const response = await request(`api/events?page=${page}`, { signal: connection.signal });
      const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
      for (let text = "", part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => connection.abort(), silence);
        const events = (text + part.value).split("\n\n");
        text = events.pop() ?? "";
        for (const event of events) if (event.startsWith("data: ")) onFrame(JSON.parse(event.slice(6)));
      }
    } catch (error) {
      if (error instanceof Refusal && error.status) why = error.message;
    }
    clearTimeout(watchdog);
    if (connection.signal.reason === "woke") continue;
    connection.abort();
    onLost(why);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
