// Runs the Go host, off the page's thread, and lends it the browser's storage and the site's files.

import { Offline } from "./offline.js";
import { openStorage } from "./storage.js";
import "./wasm_exec.js";

/** @param {FromWorker} message */
const post = (message) => self.postMessage(message);

/** @type {(answer: (name: string, arg: unknown) => Promise<any>) => void} */
let started;
/** @type {Promise<(name: string, arg: unknown) => Promise<any>>} */
const host = new Promise((resolve) => (started = resolve));
/** @type {Offline} */
let offline;
/** @type {Set<number>} */
const mixing = new Set();

/** Lets waiting messages in. A timer would do, but a hidden tab's are slowed. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/**
 * @param {Site} site
 * @param {string} base
 */
async function start(site, base) {
  let stopped = false;
  /** @param {string} why */
  const failed = (why) => {
    if (!stopped) post({ failed: why });
    stopped = true;
    offline.follow({ needs: [], idle: true }); // a new version may mend it
  };
  const idle = async () => stopped || (await (await host)("frame", null)).phone.idle;
  offline = new Offline(site, base, {
    status: (status) => post({ status }),
    idle,
    updated: () => post({ updated: true }),
  });
  /** @type {Browser} */
  const browser = {
    catalogue: JSON.stringify(site.catalogue),
    storage: openStorage(`deceivers ${new URL(base).pathname}`),
    read: (file) => offline.shelf.read(file),
    keep: (files) => offline.shelf.keep(files),
    show(frame) {
      post({ frame });
      if (frame.phone) offline.follow(frame.phone);
    },
    breathe,
    started,
    failed,
  };
  Object.assign(self, { browser });
  try {
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(
      await offline.shelf.read(site.engine),
      go.importObject,
    );
    await go.run(instance);
    throw new Error("it has crashed");
  } catch (error) {
    failed(error instanceof Error ? error.message : String(error));
  }
}

/**
 * Hands the sound over as it is mixed. A file made here would live until both threads had collected it.
 * @param {number} id
 * @param {string} key
 */
async function mix(id, key) {
  /** @param {Uint8Array<ArrayBuffer>} part */
  const take = (part) => {
    self.postMessage({ id, part }, { transfer: [part.buffer] });
    return mixing.has(id);
  };
  mixing.add(id);
  try {
    return await (
      await host
    )("mix", { key, take });
  } finally {
    mixing.delete(id);
  }
}

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("site" in data) start(data.site, data.base);
  else if ("served" in data) offline.serve(data.served);
  else if ("online" in data) offline.retry();
  else if ("cancel" in data) mixing.delete(data.cancel);
  else {
    try {
      const value = await (data.name === "mix"
        ? mix(data.id, String(data.arg))
        : (await host)(data.name, data.arg));
      post({ id: data.id, value });
      if (value?.phone) offline.follow(value.phone);
    } catch (error) {
      const { message, stale } = /** @type {{message: string, stale?: boolean}} */ (error);
      post({ id: data.id, error: { message, stale } });
    }
  }
};
