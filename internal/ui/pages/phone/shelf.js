// The site's files: from the cache, or else fetched, checked and put there.

/** A download that gives nothing for this long has failed. In milliseconds. */
const stalled = 20000;

export class Shelf {
  /**
   * @param {string} base
   * @param {Site["files"]} files
   * @param {(progress: Status["fetching"]) => void} onProgress
   */
  constructor(base, files, onProgress) {
    this.base = base;
    this.files = files;
    this.onProgress = onProgress;
    /** Missing over plain HTTP, or when the browser forbids it. sw.js has the same name. */
    this.cache = Promise.resolve()
      .then(() => caches.open(`deceivers ${new URL(base).pathname}`))
      .catch(() => undefined);
    /** @type {Map<string, Promise<Blob>>} What is on its way, or could not be cached. */
    this.loose = new Map();
  }

  /** @param {string} name */
  async cached(name) {
    return (await this.cache)?.match(this.base + name).catch(() => undefined);
  }

  /**
   * @param {string} name
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async read(name) {
    const file =
      (await this.cached(name)) ??
      (await this.fetch(name, { done: 0, size: this.files[name].size }));
    return new Uint8Array(await file.arrayBuffer());
  }

  /**
   * Fetches those that are missing, in order.
   * @param {string[]} names
   */
  async keep(names) {
    const missing = await this.missing(names);
    const progress = {
      done: 0,
      size: missing.reduce((sum, name) => sum + this.files[name].size, 0),
    };
    for (const name of missing) if (!(await this.cached(name))) await this.fetch(name, progress);
  }

  /** @param {string[]} names */
  async missing(names) {
    const found = await Promise.all(names.map((name) => this.cached(name)));
    return names.filter((_, i) => !found[i]);
  }

  /**
   * @param {string} name
   * @param {{done: number, size: number}} progress
   */
  async fetch(name, progress) {
    const coming =
      this.loose.get(name) ??
      this.download(name, progress).finally(() => this.onProgress(undefined));
    this.loose.set(name, coming);
    coming.catch(() => this.loose.delete(name));
    const file = await coming;
    await (await this.cache)?.put(this.base + name, new Response(file)).then(
      () => this.loose.delete(name),
      () => {}, // it stays loose, for as long as this page does
    );
    return file;
  }

  /**
   * @param {string} name
   * @param {{done: number, size: number}} progress
   */
  async download(name, progress) {
    const { size, sha256 } = this.files[name];
    const data = new Uint8Array(size);
    const patience = new AbortController();
    let watchdog = setTimeout(() => patience.abort(), stalled);
    let type;
    try {
      const response = await fetch(this.base + name, {
        signal: patience.signal,
        cache: "no-cache",
      });
      if (!response.ok || !response.body) throw new Error(response.statusText);
      type = response.headers.get("Content-Type") ?? "";
      const reader = response.body.getReader();
      for (
        let at = 0, part = await reader.read();
        !part.done;
        at += part.value.length, part = await reader.read()
      ) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => patience.abort(), stalled);
        data.set(part.value, at);
        progress.done += part.value.length;
        this.onProgress(progress);
      }
    } catch {
      throw new Error("the site cannot be reached");
    } finally {
      clearTimeout(watchdog);
    }
    if (isSecureContext) {
      const sum = [...new Uint8Array(await crypto.subtle.digest("SHA-256", data))].map((byte) =>
        byte.toString(16).padStart(2, "0"),
      );
      if (sum.join("") !== sha256) throw new Error("a download was damaged");
    }
    return new Blob([data], { type });
  }
}
