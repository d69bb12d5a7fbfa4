// The site's files: from the cache, or else fetched, checked and put there.

import { Failure, codeOfStorageError } from "./failure.js";
import { freeBuffer } from "./free-buffer.js";
import { storageName } from "./storage-name.js";

/** A download that gives nothing for this long has failed. In milliseconds. */
const stalled = 20000;

/** @typedef {{done: number, size: number}} Progress */

/**
 * @typedef {object} FilesListener
 * @property {(progress: Progress | undefined) => void} onProgress
 * @property {() => void} onMended is called when a file has come whose last download had failed
 */

/** @param {problem.Code} code */
export const isDownloadFault = (code) => code === "unreached" || code === "damaged";

/** @param {Uint8Array<ArrayBuffer>} data */
async function sha256Of(data) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return [...sum].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} url
 * @param {number} size
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onPart
 */
async function download(url, size, cache, onPart) {
  const patience = new AbortController();
  let watchdog = setTimeout(() => patience.abort(), stalled);
  try {
    const response = await fetch(url, { signal: patience.signal, cache });
    if (!response.ok || !response.body) {
      throw new Failure("unreached");
    }
    const reader = response.body.getReader();
    const data = new Uint8Array(size);
    let filled = 0;
    for (;;) {
      const { done, value } = await reader.read();
      if (done) {
        return { data: data.subarray(0, filled), type: response.headers.get("Content-Type") ?? "" };
      }
      clearTimeout(watchdog);
      watchdog = setTimeout(() => patience.abort(), stalled);
      data.set(value, filled);
      filled += value.length;
      onPart(value.length);
    }
  } catch (error) {
    const tooLong = error instanceof RangeError;
    throw new Failure(tooLong ? "damaged" : "unreached");
  } finally {
    clearTimeout(watchdog);
  }
}

export class SiteFiles {
  /**
   * @param {string} base
   * @param {Site} site
   * @param {FilesListener} [listener]
   */
  constructor(base, site, listener) {
    this.base = base;
    this.described = site.files ?? {};
    this.listener = listener;
    /** @type {Map<string, Promise<Blob>>} What is on its way, or could not be cached. */
    this.uncached = new Map();
    /** @type {problem.Code} */
    this.whyNotCached = "storage";
    /** @type {Set<string>} Those whose last download failed. */
    this.failed = new Set();
    /** @type {Set<string>} Those that came damaged. Each frame may ask for one, and does not get it fetched again. */
    this.damaged = new Set();
    /** @type {Map<string, number>} How many bytes of each this worker has fetched. */
    this.received = new Map();
  }

  forgetDamage() {
    this.damaged.clear();
  }

  /**
   * It is opened for each use, since one that has been deleted goes on taking files, which nothing will find.
   * There is none over plain HTTP, or when the browser forbids it. sw.js has the same name.
   */
  async openCache() {
    try {
      return await caches.open(storageName(this.base));
    } catch {
      return undefined;
    }
  }

  /** @param {string} name */
  async cached(name) {
    const cache = await this.openCache();
    return cache?.match(this.base + name).catch(() => undefined);
  }

  /**
   * @param {string} name
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async read(name) {
    const { size } = this.described[name];
    const cached = await this.cached(name);
    const data = await cached?.arrayBuffer().catch(() => undefined); // it may be cleared as it is read
    if (data?.byteLength === size) {
      return new Uint8Array(data);
    }
    const file = await this.fetch(name, { done: 0, size });
    return new Uint8Array(await file.arrayBuffer());
  }

  /**
   * Fetches those that are missing, in order.
   * @param {string[]} names
   */
  async keep(names) {
    const missing = await this.missing(names);
    const size = missing.reduce((sum, name) => sum + this.described[name].size, 0);
    const progress = { done: 0, size };
    for (const name of missing) {
      const cameMeanwhile = await this.cached(name);
      if (!cameMeanwhile) {
        await this.fetch(name, progress);
      }
    }
  }

  /** @param {string[]} names */
  async missing(names) {
    const cache = await this.openCache();
    const requests = await cache?.keys().catch(() => undefined);
    const found = new Set(requests?.map((request) => request.url));
    return names.filter((name) => !found.has(this.base + name));
  }

  /** @param {string[]} names */
  async hasAll(names) {
    const missing = await this.missing(names);
    return missing.length === 0;
  }

  /**
   * Whether they can be read with no signal, if only from memory.
   * @param {string[]} names
   */
  async haveCome(names) {
    const missing = await this.missing(names);
    return missing.every((name) => this.uncached.has(name) && this.shareOf(name) === 1);
  }

  /** @param {string} name */
  shareOf(name) {
    return (this.received.get(name) ?? 0) / this.described[name].size;
  }

  /**
   * @param {string} name
   * @param {Progress} progress
   */
  async fetch(name, progress) {
    if (this.damaged.has(name)) {
      throw new Failure("damaged");
    }
    const coming = this.uncached.get(name) ?? this.downloadAndCheck(name, progress);
    this.uncached.set(name, coming);
    coming.catch(() => this.uncached.delete(name));
    const file = await coming;
    const cache = await this.openCache();
    if (cache) {
      try {
        await cache.put(this.base + name, new Response(file));
        this.uncached.delete(name);
      } catch (error) {
        this.whyNotCached = codeOfStorageError(error); // it stays in memory, for as long as this worker does
      }
    }
    const hadFailed = this.failed.delete(name);
    if (hadFailed) {
      this.listener?.onMended();
    }
    return file;
  }

  /**
   * @param {string} name
   * @param {Progress} progress
   */
  async downloadAndCheck(name, progress) {
    const { size, sha256 } = this.described[name];
    const cache = this.failed.has(name) ? "reload" : "no-cache"; // the browser's own copy may be the bad one
    let received = 0;
    try {
      const { data, type } = await download(this.base + name, size, cache, (bytes) => {
        received += bytes;
        this.received.set(name, received);
        progress.done += bytes;
        this.listener?.onProgress(progress);
      });
      if (data.length !== size || (isSecureContext && (await sha256Of(data)) !== sha256)) {
        throw new Failure("damaged");
      }
      const file = new Blob([data], { type });
      freeBuffer(data);
      return file;
    } catch (error) {
      this.failed.add(name);
      if (error instanceof Failure && error.code === "damaged") {
        this.damaged.add(name);
      }
      throw error;
    } finally {
      this.listener?.onProgress(undefined);
    }
  }
}
