// Puts by all that a game needs, and brings in new versions.
//
// The cached index.html decides which version runs, since it names all the rest. It is
// replaced last, and only while no game is under way.

import { Failure, codeOfStorageError } from "./failure.js";
import { SiteFiles, isDownloadFault } from "./site-files.js";
import { giveUpAfter } from "./time.js";
import { otherVersionsLock, whenEnded } from "./worker-lock.js";

/** The files at the top of the site, which no version names. */
const top = ["manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"];

/** The page is cached under the site's own address. */
const pageName = "";

/** The wait after a failed download doubles from the first of these to the second. In milliseconds. */
const shortestWait = 5000;
const longestWait = 10 * 60 * 1000;

/**
 * @typedef {object} Page
 * @property {(status: OfflineStatus) => void} status
 * @property {() => Promise<boolean>} isIdle
 * @property {() => Promise<boolean>} registerServiceWorker
 * @property {() => void} fetched says that all the files that are needed can be read
 * @property {() => void} reload
 */

/**
 * It gives up in the end, since later attempts wait for this one.
 * @param {string} url
 */
const fetchLatest = (url) => fetch(url, { cache: "no-store", signal: giveUpAfter(60) });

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
   * @param {Page} page
   */
  constructor(site, base, page) {
    this.site = site;
    this.base = base;
    this.page = page;
    /** @type {OfflineStatus} */
    this.status = { ready: false };
    this.files = new SiteFiles(base, site, {
      onProgress: (fetching) => this.tell({ fetching }),
      onMended: () => this.retry(),
    });
    /** @type {string[] | undefined} The chosen narrator's files, once the host has named them. */
    this.needs = undefined;
    /** @type {{version: string, page: Response} | undefined} A new version whose files are all here. */
    this.waiting = undefined;
    /** A new version is the one that opens, so this page is to reload. */
    this.isSuperseded = false;
    this.work = Promise.resolve();
    this.isAttemptDue = false;
    this.retryTimer = 0;
    this.wait = shortestWait;
  }

  /** @param {Partial<OfflineStatus>} change */
  tell(change) {
    this.status = { ...this.status, ...change };
    this.page.status(this.status);
  }

  /** @param {Pick<phone.State, "needs" | "idle">} host */
  update({ needs, idle }) {
    if (!this.needs || String(needs ?? []) !== String(this.needs)) {
      this.needs = needs ?? [];
      this.retryAfresh();
    }
    if (idle) {
      this.takeOver();
    }
  }

  /** The files that a whole game takes. */
  allNeeded() {
    return [...(this.needs ?? []), ...(this.site.core ?? [])];
  }

  /** Whether the app would open and play from the cache. */
  isAllCached() {
    return this.files.hasAll([...this.allNeeded(), pageName]);
  }

  /** A browser may clear the cache at any time, and says nothing. */
  async checkCache() {
    if (this.status.ready && !(await this.isAllCached())) {
      this.retry();
    }
  }

  /** Tries now, since something has changed, and does not wait long if that fails. */
  retryAfresh() {
    this.wait = shortestWait;
    this.retry();
  }

  /** Attempts take turns, and at most one waits for its turn. */
  retry() {
    if (this.needs && !this.isAttemptDue) {
      this.isAttemptDue = true;
      this.work = this.work.then(() => this.getReady());
    }
  }

  async getReady() {
    this.isAttemptDue = false;
    clearTimeout(this.retryTimer);
    this.files.forgetDamage();
    try {
      const isKept = await this.keepThisVersion();
      if (!isKept) {
        this.tell({ ready: false, obstacle: "not-kept" });
        return;
      }
      this.tell({ ready: true, obstacle: undefined });
      this.wait = shortestWait;
    } catch (error) {
      const obstacle = codeOfStorageError(error);
      this.tell({ ready: false, obstacle });
      if (!isDownloadFault(obstacle)) {
        this.retryTimer = setTimeout(() => this.retry(), shortestWait); // the files are in memory
        return;
      }
      this.retryTimer = setTimeout(() => this.retry(), this.wait);
      this.wait = Math.min(2 * this.wait, longestWait);
    }
    try {
      await this.lookForNewVersion();
    } catch {
      // a new version that fails leaves this one as it is
    }
  }

  /** Reports whether this browser can keep a site at all. */
  async keepThisVersion() {
    const all = this.allNeeded();
    if (!(await this.isAllCached())) {
      this.tell({ ready: false });
    }
    await this.files.keep(all);
    this.page.fetched();
    const canKeep = (await this.files.openCache()) && (await this.page.registerServiceWorker());
    if (!canKeep) {
      return false;
    }
    await this.files.keep(all); // the cache may have been cleared meanwhile
    if (!(await this.files.hasAll(all))) {
      throw new Failure(this.files.whyNotCached);
    }
    if (!(await this.files.hasAll([pageName]))) {
      await this.cachePage(await this.fetchPage(this.site));
    }
    return true;
  }

  /** @param {Site} site */
  async fetchPage(site) {
    const text = await fetchLatest(`${this.base}index.html`)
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
    const cache = await this.files.openCache();
    await cache?.addAll(top.map((name) => this.base + name)).catch(() => {}); // the game plays without its icons
    await cache?.put(this.base, page);
  }

  async lookForNewVersion() {
    const response = await fetchLatest(`${this.base}site.json`);
    /** @type {Site} */
    const latest = await response.json();
    if (latest.version !== this.waiting?.version) {
      this.waiting = undefined; // it has been withdrawn, and its files may be dropped
    }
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
    const latestFiles = new SiteFiles(this.base, latest);
    await latestFiles.keep(wanted);
    if (await latestFiles.hasAll(wanted)) {
      this.waiting = { version: latest.version, page: await this.fetchPage(latest) };
      await this.takeOver();
    }
  }

  /** Changes to the version that is waiting, unless a game is under way. The page may put off its reload. */
  async takeOver() {
    const hasNewVersion = this.waiting || this.isSuperseded;
    if (!hasNewVersion || !(await this.page.isIdle())) {
      return;
    }
    const page = this.waiting?.page; // another call may have taken it meanwhile
    this.waiting = undefined;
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
    const cache = await this.files.openCache();
    const cachedPage = await cache?.match(this.base);
    if (!cache || !cachedPage) {
      return;
    }
    const markup = await cachedPage.text();
    if (!markup.includes(this.site.version)) {
      await this.cachePage(await this.fetchPage(this.site)); // a forced reload has passed the cache by
    }
    const otherTab = await otherVersionsLock(this.base, this.site.version);
    if (otherTab) {
      whenEnded(otherTab).then(() => this.retry()); // until then it needs its own files
      return;
    }
    for (const request of await cache.keys()) {
      const name = request.url.slice(this.base.length);
      if (name && !top.includes(name) && !this.site.files?.[name]) {
        await cache.delete(request);
      }
    }
  }
}
