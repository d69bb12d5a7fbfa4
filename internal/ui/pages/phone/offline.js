// Puts by all that a game needs, and brings in new versions.
//
// The cached index.html decides which version runs, since it names all the rest. It is
// replaced last, and only while no game is under way.

import { Shelf } from "./shelf.js";

const top = ["manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"];

const notKept = new Error("this browser will not keep the site, which takes HTTPS and storage");

/** @param {Site} site */
const narrators = ({ catalogue }) =>
  new Map([
    ...Object.entries(catalogue.bundles),
    ...Object.entries(catalogue.published).map(
      ([name, { file }]) => /** @type {[string, string[]]} */ ([name, [file]]),
    ),
  ]);

export class Offline {
  /**
   * @param {Site} site
   * @param {string} base
   * @param {{status: (status: Status) => void, idle: () => Promise<boolean>, updated: () => void}} page
   */
  constructor(site, base, page) {
    this.site = site;
    this.base = base;
    this.page = page;
    /** @type {Status} */
    this.status = { offline: false };
    this.shelf = new Shelf(base, site.files, (fetching) => this.tell({ fetching }));
    /** @type {string[] | undefined} */
    this.needs = undefined;
    /** @type {(served: boolean) => void} Says whether there is a service worker. */
    this.serve = () => {};
    /** @type {Promise<boolean>} */
    this.served = new Promise((resolve) => (this.serve = resolve));
    /** @type {Response | undefined} The page of a new version whose files are all here. */
    this.staged = undefined;
    this.work = Promise.resolve();
    this.timer = 0;
  }

  /** @param {Partial<Status>} change */
  tell(change) {
    this.page.status(Object.assign(this.status, change));
  }

  /** @param {NonNullable<Frame["phone"]>} phone */
  follow({ needs, idle }) {
    if (String(needs) !== String(this.needs)) {
      this.needs = needs;
      this.retry();
    }
    if (idle) this.takeOver();
  }

  retry() {
    clearTimeout(this.timer);
    if (this.needs) this.work = this.work.then(() => this.putBy()).catch(() => {}); // a new version that fails leaves this one as it is
  }

  async putBy() {
    const all = [...(this.needs ?? []), ...this.site.core];
    try {
      if ((await this.shelf.missing(all)).length) this.tell({ offline: false });
      await this.shelf.keep(all);
      const cache = await this.shelf.cache;
      if (!cache || !(await this.served)) return this.tell({ why: notKept.message });
      if ((await this.shelf.missing(all)).length) throw new Error("the browser's storage is full");
      if (!(await cache.match(this.base))) await this.pin(await this.fetchPage(this.site));
      this.tell({ offline: true, why: undefined });
    } catch (error) {
      this.tell({ why: error instanceof Error ? error.message : String(error) });
      this.timer = setTimeout(() => this.retry(), 5000);
    }
    await this.update();
  }

  /** @param {Site} site */
  async fetchPage(site) {
    const text = await fetch(`${this.base}index.html`, { cache: "no-store" }).then(
      (response) => response.text(),
      () => "",
    );
    if (!text.includes(site.version) || !text.includes("</html>"))
      throw new Error("the site cannot be reached");
    return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }

  /** @param {Response} page */
  async pin(page) {
    const cache = await this.shelf.cache;
    await cache?.addAll(top.map((name) => this.base + name)).catch(() => {}); // the game plays without its icons
    await cache?.put(this.base, page);
  }

  async update() {
    /** @type {Site} */
    const latest = await (await fetch(`${this.base}site.json`, { cache: "no-store" })).json();
    if (latest.version === this.site.version) return this.prune();
    const wanted = [...latest.core, ...latest.catalogue.music];
    for (const [name, files] of narrators(this.site)) {
      if (await this.shelf.cached(files[0])) wanted.push(...(narrators(latest).get(name) ?? []));
    }
    const shelf = new Shelf(this.base, latest.files, () => {});
    await shelf.keep(wanted);
    if ((await shelf.missing(wanted)).length) return;
    this.staged = await this.fetchPage(latest);
    await this.takeOver();
  }

  async takeOver() {
    if (!this.staged || !(await this.page.idle())) return;
    const page = this.staged;
    this.staged = undefined;
    if (page) await this.pin(page).then(this.page.updated, () => {});
  }

  async prune() {
    const cache = await this.shelf.cache;
    const pinned = await (await cache?.match(this.base))?.text();
    if (!cache || !pinned) return;
    if (!pinned.includes(this.site.version)) await this.pin(await this.fetchPage(this.site)); // a forced reload has passed the cache by
    for (const request of await cache.keys()) {
      const name = request.url.slice(this.base.length);
      if (name && !top.includes(name) && !this.site.files[name]) await cache.delete(request);
    }
  }
}
