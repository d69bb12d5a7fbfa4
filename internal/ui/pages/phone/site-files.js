// The site's files: from the cache, or else fetched, checked and put there.

import { Failure } from "./failure.js";

/** A download that gives nothing for this long has failed. In milliseconds. */
const stalled = 20000;

/** @typedef {{done: number, size: number}} Progress */

/**
 * There is none over plain HTTP, or when the browser forbids it. sw.js has the same name.
 * @param {string} base
 */
async function openCache(base) {
  try {
    return await caches.open(`deceivers ${new URL(base).pathname}`);
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array<ArrayBuffer>} data */
async function sha256Of(data) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return [...sum].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} url
 * @param {number} size
 * @param {(bytes: number) => void} onPart
 */
async function download(url, size, onPart) {
  const patience = new AbortController();
  let watchdog = setTimeout(() => patience.abort(), stalled);
  try {
    const response = await fetch(url, { signal: patience.signal, cache: "no-cache" });
    if (!response.ok || !response.body) {
      throw new Failure("unreached");
    }
    const reader = response.body.getReader();
    const data = new Uint8Array(size);
    let filled = 0;
    for (;;) {
      const { done, value } = await reader.read();
      if (done) {
        return { data, type: response.headers.get("Content-Type") ?? "" };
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
   * @param {(progress: Progress | undefined) => void} onProgress
   */
  constructor(base, site, onProgress) {
    this.base = base;
    this.described = site.files ?? {};
    this.onProgress = onProgress;
    this.cache = openCache(base);
    /** @type {Map<string, Promise<Blob>>} What is on its way, or could not be cached. */
    this.uncached = new Map();
  }

  /** @param {string} name */
  async cached(name) {
    const cache = await this.cache;
    return cache?.match(this.base + name).catch(() => undefined);
  }

  /**
   * @param {string} name
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async read(name) {
    const cached = await this.cached(name);
    const file = cached ?? (await this.fetch(name, { done: 0, size: this.described[name].size }));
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
    const found = await Promise.all(names.map((name) => this.cached(name)));
    return names.filter((_, i) => !found[i]);
  }

  /** @param {string[]} names */
  async hasAll(names) {
    const missing = await this.missing(names);
    return missing.length === 0;
  }

  /**
   * @param {string} name
   * @param {Progress} progress
   */
  async fetch(name, progress) {
    const coming = this.uncached.get(name) ?? this.downloadAndCheck(name, progress);
    this.uncached.set(name, coming);
    coming.catch(() => this.uncached.delete(name));
    const file = await coming;
    const cache = await this.cache;
    if (cache) {
      try {
        await cache.put(this.base + name, new Response(file));
        this.uncached.delete(name);
      } catch {
        // it stays in memory, for as long as this page does
      }
    }
    return file;
  }

  /**
   * @param {string} name
   * @param {Progress} progress
   */
  async downloadAndCheck(name, progress) {
    const { size, sha256 } = this.described[name];
    try {
      const { data, type } = await download(this.base + name, size, (bytes) => {
        progress.done += bytes;
        this.onProgress(progress);
      });
      if (isSecureContext && (await sha256Of(data)) !== sha256) {
        throw new Failure("damaged");
      }
      return new Blob([data], { type });
    } finally {
      this.onProgress(undefined);
    }
  }
}
