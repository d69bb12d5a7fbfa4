// Runs the Go host, off the page's thread, and lends it the browser's storage and the site's files.

import { Failure } from "./failure.js";
import { readEngine } from "./first-night.js";
import { Offline } from "./offline.js";
import { freeBuffer } from "./free-buffer.js";
import { isDownloadFault } from "./site-files.js";
import { openStorage } from "./storage.js";
import { storageName } from "./storage-name.js";
import "./wasm_exec.js";
import { lockForLife } from "./worker-lock.js";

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
/** @type {Stoppage | undefined} */
let stopped;
/** @type {(registered: boolean) => void} */
let onRegistered = () => {};
/** @type {(spoken: Spoken) => void} */
let onSpoken = () => {};
/** @type {Offline} */
let offline;
/** @type {Set<number>} The calls whose parts are still wanted. */
const wanted = new Set();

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
 * Go would keep hold of each array that it was handed, so it lends its own.
 * @param {Blob} blob
 * @param {number} start
 * @param {Uint8Array} into
 */
async function readBlob(blob, start, into) {
  const part = await blob.slice(start, start + into.length).arrayBuffer();
  const size = part.byteLength;
  into.set(new Uint8Array(part));
  freeBuffer({ buffer: part });
  return size;
}

/** @param {Stoppage} stoppage */
function stop(stoppage) {
  if (stopped) {
    return;
  }
  stopped = stoppage;
  post({ type: "stopped", stoppage });
  offline.update({ needs: [], idle: true }); // a download or a new version may mend it
}

/**
 * @param {problem.Code} code
 * @param {string} [why] where the code does not say
 */
function failToStart(code, why) {
  const isFetching = isDownloadFault(code);
  stop({ code, why: isFetching ? undefined : why, isFetching });
}

function onFetched() {
  if (stopped?.isFetching) {
    post({ type: "fetched" });
  }
}

/**
 * Only a page can do it.
 * @returns {Promise<boolean>}
 */
function registerServiceWorker() {
  post({ type: "register" });
  return new Promise((resolve) => {
    onRegistered = resolve;
  });
}

/**
 * The page runs the speech engine, so that it can stop it.
 * @param {SpeechRequest} request
 */
async function speak(request) {
  post({ type: "speak", request });
  /** @type {Spoken} */
  const { value, why } = await new Promise((resolve) => {
    onSpoken = resolve;
  });
  if (why !== undefined) {
    throw new Failure("missing-tool", why);
  }
  return value;
}

async function isIdle() {
  if (stopped) {
    return true;
  }
  const frame = await askHost("frame", null).catch(() => undefined);
  return Boolean(frame?.phone.idle);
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
    registerServiceWorker,
    fetched: onFetched,
    reload: () => post({ type: "updated" }),
  });
  /** @type {Browser} */
  const browser = {
    catalogue: JSON.stringify(site.catalogue),
    storage: openStorage(storageName(base)),
    read: (file) => offline.files.read(file),
    keep: (files) => offline.files.keep(files),
    has: (files) => offline.files.haveCome(files),
    show,
    speak,
    takeMessages,
    readBlob,
    started,
    failed: ({ code, error }) => failToStart(code, error),
  };
  Object.assign(self, { browser });
  lockForLife(base, site.version).then((lock) => post({ type: "loaded", lock }));
  await runGo(site);
}

/** @param {Site} site */
async function runGo(site) {
  if (typeof WebAssembly === "undefined") {
    stop({ code: "too-old" });
    return;
  }
  try {
    const go = new Go();
    const code = await readEngine(site, offline.files, (seconds) =>
      post({ type: "wait", seconds }),
    );
    const { instance } = await WebAssembly.instantiate(code, go.importObject);
    await go.run(instance);
    stop({ code: "unknown" });
  } catch (error) {
    if (error instanceof Failure) {
      failToStart(error.code);
    } else if (error instanceof WebAssembly.CompileError) {
      stop({ code: "too-old" }); // the file itself has been checked
    } else {
      stop({ code: "unknown", why: String(error) });
    }
  }
}

/**
 * Hands a sound or a backup over as it is made. A file made here would live until both threads had collected it.
 * @param {number} id
 * @param {string} name
 * @param {unknown} arg
 */
async function askInParts(id, name, arg) {
  /** @param {Uint8Array<ArrayBuffer>} part */
  function take(part) {
    post({ type: "part", id, part }, [part.buffer]);
    return wanted.has(id);
  }
  wanted.add(id);
  try {
    return await askHost(name, { arg, take });
  } finally {
    wanted.delete(id);
  }
}

/** Puts by whatever a game lacks, and says how that went. */
async function getReadyForOffline() {
  offline.retry();
  await offline.work;
  return offline.status;
}

/** @param {{id: number, name: string, arg: unknown}} call */
async function answer({ id, name, arg }) {
  try {
    if (name === "offline") {
      post({ type: "answer", id, value: await getReadyForOffline() });
      return;
    }
    const inParts = name === "mix" || name === "backup";
    const value = await (inParts ? askInParts(id, name, arg) : askHost(name, arg));
    post({ type: "answer", id, value });
    if (value?.phone) {
      offline.update(value.phone);
    }
  } catch (error) {
    // Go refuses with a web.Failure, and throws an Error only when it cannot go on.
    if (error instanceof Error) {
      stop({ code: "unknown" });
    } else {
      post({ type: "refusal", id, refusal: Object(error) });
    }
  }
}

// Go is mostly woken by a promise, so that is where a trap or a lack of memory comes out. The page hears of no rejection.
self.onunhandledrejection = ({ reason }) => {
  if (reason instanceof WebAssembly.RuntimeError || reason instanceof RangeError) {
    stop({ code: "unknown" });
  }
};

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  switch (data.type) {
    case "start":
      start(data.site, data.base);
      break;
    case "service-worker":
      onRegistered(data.registered);
      break;
    case "spoken":
      onSpoken(data.spoken);
      break;
    case "retry":
      offline.retryAfresh();
      break;
    case "click":
      offline.files.forgetDamage(); // a person who asks for a sound gets another try at it
      break;
    case "ping":
      post({ type: "pong" });
      offline.checkCache();
      break;
    case "released":
      offline.takeOver();
      break;
    case "call":
      answer(data);
      break;
    case "cancel":
      wanted.delete(data.id);
  }
};
