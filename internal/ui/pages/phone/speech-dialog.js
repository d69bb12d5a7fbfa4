// Fetches the speech engine, after saying how big it is, and removes it.

import { closeDialog, dialogClosed, showDialog, updateDialog } from "./dialog.js";
import { Failure } from "./failure.js";
import { html, nothing } from "./lit.js";
import { messageOf } from "./refusal.js";
import { SiteFiles } from "./site-files.js";
import { base, site } from "./this-site.js";
import { say } from "./words.js";

/** @param {site.Download | undefined} download */
const partsOf = (download) => Object.values(download?.files ?? {}).flatMap((parts) => parts ?? []);

const allParts = [
  ...new Set([...partsOf(site.speech?.voice), ...partsOf(site.speech?.phonemizer)]),
];

/** @param {string[]} parts */
const bytesOf = (parts) => parts.reduce((sum, part) => sum + (site.files?.[part].size ?? 0), 0);

/** @param {string[]} parts */
const megabytes = (parts) => Math.ceil(bytesOf(parts) / 1e6);

export async function isStored() {
  return allParts.length > 0 && new SiteFiles(base, site).hasAll(allParts);
}

/** The smallest module with a vector in it, which the model's runtime needs. */
const withVectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** Tries it in a worker, since only ending one gives the memory back at once. */
async function canReserveMemory() {
  const worker = new Worker(new URL("speech-worker.js", import.meta.url), { type: "module" });
  worker.postMessage(/** @type {ToSpeechWorker} */ ({ site, base, request: { do: "reserve" } }));
  const isRefused = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.why !== undefined);
    worker.onerror = () => resolve(false); // there is no signal, which the download will say
  });
  worker.terminate();
  return !isRefused;
}

/**
 * @param {string} text
 * @param {site.Download | undefined} download
 */
const listed = (text, download) =>
  html`<li>${text} <a href=${base + download?.licences} target="_blank">${say("Licence")}</a></li>`;

/** Each part is kept as it comes, so a download that is stopped or cut off goes on from there. */
class Fetching {
  /** @type {string[]} */
  missing = [];
  /** Of the part that is on its way. */
  bytesSoFar = 0;
  isRunning = false;
  isWanted = true;
  problem = "";
  files = new SiteFiles(base, site, {
    onProgress: (progress) => {
      this.bytesSoFar = progress?.done ?? 0;
      this.draw();
    },
    onMended: () => {},
  });

  draw() {
    if (this.isWanted) {
      updateDialog(say("The synthetic voices"), this.content());
    }
  }

  content() {
    const { voice, phonemizer } = site.speech ?? {};
    const all = bytesOf(allParts);
    const done = all - bytesOf(this.missing) + this.bytesSoFar;
    const progress = html`
      <progress aria-label=${say("The synthetic voices")} value=${done} max=${all}></progress>
      <p>
        ${say("%s of %s MB. If you close this, it goes on from here next time.", Math.floor(done / 1e6), megabytes(allParts))}
      </p>
    `;
    const start = html`<button class="primary" @click=${() => this.run()}>
      ${say("Fetch %s MB", megabytes(this.missing))}
    </button>`;
    return html`<div class="files">
      <p>
        ${say("They are fetched once, and then speak on this device with no signal. Playing or sharing a narrator never needs them.")}
      </p>
      <ul>
        ${listed(say("Kokoro, which makes the sound: %s MB.", megabytes(partsOf(voice))), voice)}
        ${listed(say("eSpeak NG, which reads the words: %s MB, under the GPL.", megabytes(partsOf(phonemizer))), phonemizer)}
      </ul>
      <p>${say("They take much memory, and a phone may not manage. A computer's browser will.")}</p>
      ${this.problem ? html`<p class="notice problem" role="alert">${this.problem}</p>` : nothing}
      ${this.isRunning ? progress : start}
    </div>`;
  }

  async run() {
    this.isRunning = true;
    this.problem = "";
    this.files.forgetDamage();
    this.draw();
    try {
      while (this.isWanted && this.missing.length > 0) {
        await this.keepNext();
      }
    } catch (error) {
      this.problem = say("It stopped, since %s. What has come is kept.", messageOf(error));
    }
    this.isRunning = false;
    this.draw();
    if (this.isWanted && this.missing.length === 0) {
      closeDialog();
    }
  }

  async keepNext() {
    const next = this.missing.slice(0, 1);
    await this.files.keep(next);
    if (!(await this.files.hasAll(next))) {
      throw new Failure(this.files.whyNotCached);
    }
    this.missing.shift();
  }
}

export async function obtain() {
  if (await isStored()) {
    return true;
  }
  if (!WebAssembly.validate(new Uint8Array(withVectors))) {
    throw new Error(
      say("This browser is too old for the synthetic voices. They need Safari 16.4 or newer."),
    );
  }
  if (!(await canReserveMemory())) {
    throw new Error(
      say(
        "This device will not give the synthetic voices their memory. Record the lines, or save the zip and go on in a computer's browser.",
      ),
    );
  }
  const fetching = new Fetching();
  fetching.missing = await fetching.files.missing(allParts);
  showDialog(say("The synthetic voices"), fetching.content());
  await dialogClosed();
  fetching.isWanted = false;
  return isStored();
}

export async function offerRemoval() {
  async function remove() {
    const cache = await new SiteFiles(base, site).openCache();
    await Promise.all(allParts.map((part) => cache?.delete(base + part)));
    closeDialog();
  }
  const content = html`<div class="files">
    <p>${say("This frees %s MB. Your narrators keep all their lines.", megabytes(allParts))}</p>
    <button @click=${remove}>${say("Yes, remove them")}</button>
  </div>`;
  showDialog(say("The synthetic voices"), content);
  await dialogClosed();
}
