// Runs the Go host, off the page's thread, and lends it the browser's storage and the site's files.

import { Failure } from "./failure.js";
import { Offline } from "./offline.js";
import { openStorage } from "./storage.js";
import "./wasm_exec.js";

/**
 * @param {FromWorker} message
 * @param {Transferable[]} transfer
 */
const post = (message, transfer = []) => self.postMessage(message, { transfer });

/** @type {(host: Host) => void} */
let started;
/** @type {Promise<Host>} */
const startedHost = new Promise((resolve) => {
  started = resolve;
});
let stopped = false;
/** @type {Offline} */
let offline;
/** @type {Set<number>} The calls whose sound is still wanted. */
const mixing = new Set();

/** @type {Host} */
async function askHost(name, arg) {
  const host = await startedHost;
  return host(name, arg);
}

/** Lets waiting messages in. A timer would do, but a hidden tab's are slowed. */
async function takeMessages() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  port1.close();
}

/**
 * @param {problem.Code} code
 * @param {string} [why] where the code does not say
 */
function stop(code, why) {
  if (!stopped) {
    post({ type: "stopped", code, why });
  }
  stopped = true;
  offline.update({ needs: [], idle: true }); // a new version may mend it
}

async function isIdle() {
  if (stopped) {
    return true;
  }
  const frame = await askHost("frame", null);
  return frame.phone.idle;
}

/** @param {Frame} frame */
function show(frame) {
  post({ type: "frame", frame });
  if (frame.phone) {
    offline.update(frame.phone);
  }
}

/**
 * @param {Site} site
 * @param {string} base
 */
async function start(site, base) {
  offline = new Offline(site, base, {
    status: (status) => post({ type: "offline", status }),
    isIdle,
    reload: () => post({ type: "updated" }),
  });
  /** @type {Browser} */
  const browser = {
    catalogue: JSON.stringify(site.catalogue),
    storage: openStorage(`deceivers ${new URL(base).pathname}`),
    read: (file) => offline.files.read(file),
    keep: (files) => offline.files.keep(files),
    show,
    takeMessages,
    started,
    failed: ({ code, error }) => stop(code, error),
  };
  Object.assign(self, { browser });
  try {
    const go = new Go();
    const engine = await offline.files.read(site.engine);
    const { instance } = await WebAssembly.instantiate(engine, go.importObject);
    await go.run(instance);
    stop("unknown");
  } catch (error) {
    if (error instanceof Failure) {
      stop(error.code);
    } else {
      stop("unknown", String(error));
    }
  }
}

/**
 * Hands the sound over as it is mixed. A file made here would live until both threads had collected it.
 * @param {number} id
 * @param {unknown} key
 */
async function mix(id, key) {
  /** @param {Uint8Array<ArrayBuffer>} part */
  function take(part) {
    post({ type: "part", id, part }, [part.buffer]);
    return mixing.has(id);
  }
  mixing.add(id);
  try {
    return await askHost("mix", { key, take });
  } finally {
    mixing.delete(id);
  }
}

/** @param {{id: number, name: string, arg: unknown}} call */
async function answer({ id, name, arg }) {
  try {
    const value = name === "mix" ? await mix(id, arg) : await askHost(name, arg);
    post({ type: "answer", id, value });
    if (value?.phone) {
      offline.update(value.phone);
    }
  } catch (error) {
    /** @type {web.Failure} Go refuses with one of these, and throws an Error only once it has stopped. */
    const refusal =
      error instanceof Error ? { error: error.message, code: "unknown" } : Object(error);
    post({ type: "refusal", id, refusal });
  }
}

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  switch (data.type) {
    case "start":
      start(data.site, data.base);
      break;
    case "service-worker":
      offline.setServiceWorker(data.registered);
      break;
    case "retry":
      offline.retry();
      break;
    case "released":
      offline.takeOver();
      break;
    case "call":
      answer(data);
      break;
    case "cancel":
      mixing.delete(data.id);
  }
};
