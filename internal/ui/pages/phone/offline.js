// Puts by all that a game needs, and brings in new versions.
//
// The cached index.html decides which version runs, since it names all the rest. It is
// replaced last, and only while no game is under way.

import { Failure } from "./failure.js";
import { SiteFiles } from "./site-files.js";

/** The files at the top of the site, which no version names. */
const top = ["manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"];

/** In milliseconds. */
const retryAfter = 5000;

/**
 * The files of each narrator, by its name.
 * @param {Site} site
 */
function narratorsOf({ catalogue }) {
  /** @type {Map<string, string[]>} */
  const narrators = new Map();
  for (const [name, bundles] of Object.entries(catalogue.bundles ?? {})) {
    narrators.set(name, bundles ?? []);
  }
  for (const [name, { file }] of Object.entries(catalogue.published ?? {})) {
    narrators.set(name, [file]);
  }
  return narrators;
}

export class Offline {
  /**
   * @param {Site} site
   * @param {string} base
   * @param {{status(status: OfflineStatus): void, isIdle(): Promise<boolean>, reload(): void}} page
   */
  constructor(site, base, page) {
    this.site = site;
    this.base = base;
    this.page = page;
    /** @type {OfflineStatus} */
    this.status = { ready: false };
    this.files = new SiteFiles(base, site, (fetching) => this.tell({ fetching }));
    /** @type {string[] | undefined} The chosen narrator's files, once the host has named them. */
    this.needs = undefined;
    /** @type {(registered: boolean) => void} */
    this.setServiceWorker = () => {};
    /** @type {Promise<boolean>} */
    this.hasServiceWorker = new Promise((resolve) => {
      this.setServiceWorker = resolve;
    });
    /** @type {Response | undefined} The page of a new version whose files are all here. */
    this.waitingPage = undefined;
    /** A new version is the one that opens, so this page is to reload. */
    this.isSuperseded = false;
    this.work = Promise.resolve();
    this.retryTimer = 0;
  }

  /** @param {Partial<OfflineStatus>} change */
  tell(change) {
    this.status = { ...this.status, ...change };
    this.page.status(this.status);
  }

  /** @param {phone.State} host */
  update({ needs, idle }) {
    if (!this.needs || String(needs ?? []) !== String(this.needs)) {
      this.needs = needs ?? [];
      this.retry();
    }
    if (idle) {
      this.takeOver();
    }
  }

  retry() {
    clearTimeout(this.retryTimer);
    if (this.needs) {
      this.work = this.work.then(() => this.getReady());
    }
  }

  async getReady() {
    try {
      const isKept = await this.keepThisVersion();
      if (!isKept) {
        this.tell({ obstacle: "not-kept" });
        return;
      }
      this.tell({ ready: true, obstacle: undefined });
    } catch (error) {
      this.tell({ obstacle: error instanceof Failure ? error.code : "storage" });
      this.retryTimer = setTimeout(() => this.retry(), retryAfter);
    }
    try {
      await this.lookForNewVersion();
    } catch {
      // a new version that fails leaves this one as it is
    }
  }

  /** Reports whether this browser can keep a site at all. */
  async keepThisVersion() {
    const all = [...(this.needs ?? []), ...(this.site.core ?? [])];
    if (!(await this.files.hasAll(all))) {
      this.tell({ ready: false });
    }
    await this.files.keep(all);
    const cache = await this.files.cache;
    if (!cache || !(await this.hasServiceWorker)) {
      return false;
    }
    if (!(await this.files.hasAll(all))) {
      throw new Failure("storage-full");
    }
    if (!(await cache.match(this.base))) {
      await this.cachePage(await this.fetchPage(this.site));
    }
    return true;
  }

  /** @param {Site} site */
  async fetchPage(site) {
    const text = await fetch(`${this.base}index.html`, { cache: "no-store" })
      .then((response) => response.text())
      .catch(() => "");
    if (!text.includes(site.version) || !text.includes("</html>")) {
      throw new Failure("unreached");
    }
    return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }

  /**
   * Makes a page the one that opens from now on.
   * @param {Response} page
   */
  async cachePage(page) {
    const cache = await this.files.cache;
    await cache?.addAll(top.map((name) => this.base + name)).catch(() => {}); // the game plays without its icons
    await cache?.put(this.base, page);
  }

  async lookForNewVersion() {
    const response = await fetch(`${this.base}site.json`, { cache: "no-store" });
    /** @type {Site} */
    const latest = await response.json();
    if (latest.version === this.site.version) {
      await this.dropOtherVersions();
      return;
    }
    const wanted = [...(latest.core ?? []), ...(latest.catalogue.music ?? [])];
    for (const [name, files] of narratorsOf(this.site)) {
      if (await this.files.cached(files[0])) {
        wanted.push(...(narratorsOf(latest).get(name) ?? []));
      }
    }
    const latestFiles = new SiteFiles(this.base, latest, () => {});
    await latestFiles.keep(wanted);
    if (await latestFiles.hasAll(wanted)) {
      this.waitingPage = await this.fetchPage(latest);
      await this.takeOver();
    }
  }

  /** Changes to the version that is waiting, unless a game is under way. The page may put off its reload. */
  async takeOver() {
    const hasNewVersion = this.waitingPage || this.isSuperseded;
    if (!hasNewVersion || !(await this.page.isIdle())) {
      return;
    }
    const page = this.waitingPage; // another call may have taken it meanwhile
    this.waitingPage = undefined;
    try {
      if (page) {
        await this.cachePage(page);
        this.isSuperseded = true;
      }
    } catch {
      return; // this version stays
    }
    if (this.isSuperseded) {
      this.page.reload();
    }
  }

  async dropOtherVersions() {
    const cache = await this.files.cache;
    const cachedPage = await cache?.match(this.base);
    if (!cache || !cachedPage) {
      return;
    }
    const markup = await cachedPage.text();
    if (!markup.includes(this.site.version)) {
      await this.cachePage(await this.fetchPage(this.site)); // a forced reload has passed the cache by
    }
    for (const request of await cache.keys()) {
      const name = request.url.slice(this.base.length);
      if (name && !top.includes(name) && !this.site.files?.[name]) {
        await cache.delete(request);
      }
    }
  }
}
