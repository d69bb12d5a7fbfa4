// The Files dialog: the backup, games and narrators, to and from the phone's own files.

import { save } from "./device/save.js";
import { closeDialog, showDialog, updateDialog } from "./dialog.js";
import { kept } from "./drafts.js";
import { html, nothing } from "./lit.js";
import { Refusal, messageOf } from "./refusal.js";
import { say } from "./words.js";
import { call } from "./worker-calls.js";

/** @typedef {() => Promise<phone.News>} Work */

/** @type {phone.Narrators} */
let narrators;
let hasGame = false;
let openStudio = async () => {};
/** @type {phone.News} About the last thing that was done. */
let news = {};

/** @type {{text: string, yes: string, no: string, work: Work} | undefined} What waits for a yes. */
let question;

/** @param {Work} work */
async function attempt(work) {
  question = undefined;
  news = { lines: [say("One moment…")] };
  updateDialog(say("Files"), content());
  try {
    const done = await work();
    narrators = await call("narrators");
    news = done;
  } catch (error) {
    news = { faults: [messageOf(error)] };
  }
  updateDialog(say("Files"), content());
}

/** @type {Work} */
async function saveGame() {
  const { name, data } = await call("saveGame");
  await save(new Blob([data], { type: "application/octet-stream" }), name);
  return {};
}

/** @type {Work} */
async function saveBackup() {
  /** @type {BlobPart[]} */
  const parts = [];
  const backup = await call("backup", null, { parts });
  const isSaved = await save(new Blob(parts, { type: "application/zip" }), backup.name);
  if (!isSaved) {
    return {};
  }
  await call("backedUp");
  return backup.news;
}

/** @param {File} file */
async function restore(file) {
  /** @type {phone.News} */
  const done = await call("restore", file);
  if (!done.lines && !done.faults) {
    closeDialog(); // it was one game, which is open now
  }
  return done;
}

/** @param {File} file */
async function addNarrator(file) {
  await call("admitPack", file.size);
  const data = new Uint8Array(await file.arrayBuffer());
  /** @type {phone.News} */
  const done = await call("addPack", { name: file.name, data });
  if (done.forStudio) {
    const work = () => goOnInStudio(file);
    question = { text: done.forStudio, yes: say("Yes, open the studio"), no: say("No"), work };
  }
  return done;
}

/** @param {File} zip */
async function goOnInStudio(zip) {
  /** @type {studio.Frame} */
  const frame = await call("studio", {
    ask: { do: "start-from-zip", value: zip.name },
    audio: zip,
  });
  kept("studio", frame.place);
  closeDialog();
  await openStudio();
  return {};
}

/**
 * @param {string} name
 * @param {string} title
 * @returns {Promise<phone.News>}
 */
async function removeNarrator(name, title) {
  try {
    return await call("removePack", { name });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "storage-full") {
      throw error;
    }
  }
  question = {
    text: say("This phone has no room to keep %s in the bin. Remove it for good?", title),
    yes: say("Yes, remove it"),
    no: say("No, keep it"),
    work: () => call("removePack", { name, forGood: true }),
  };
  return {};
}

/**
 * @param {string} label
 * @param {"game" | "pack"} kind
 * @param {(file: File) => Promise<phone.News>} use
 */
function filePicker(label, kind, use) {
  /** @param {Event} event */
  function open(event) {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    const input = /** @type {HTMLInputElement} */ (button.nextElementSibling);
    input.click();
  }
  /** @param {Event} event */
  async function read(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    if (!file) {
      return;
    }
    await attempt(() => use(file));
    input.value = ""; // so the same file can be tried again
  }
  const accept = kind === "pack" ? ".zip,application/zip" : nothing;
  return html`
    <button @click=${open}>${label}</button>
    <input type="file" hidden name=${kind} accept=${accept} @change=${read} />
  `;
}

/**
 * @param {string} label
 * @param {Work} work
 */
const button = (label, work) => html`<button @click=${() => attempt(work)}>${label}</button>`;

function outcome() {
  const { lines = [], faults = [], binned } = news;
  const bringBack = () => call("bringBack", binned);
  return html`
    <div role="status">
      ${lines.map((text) => html`<p class="notice">${text}</p>`)}
      ${faults.map((text) => html`<p class="notice problem">${text}</p>`)}
    </div>
    ${binned ? html`<div class="files">${button(say("Bring it back"), bringBack)}</div>` : nothing}
  `;
}

/** @returns {import("./lit.js").TemplateResult} */
function content() {
  if (question) {
    return html`<div class="files">
      <p role="alert">${question.text}</p>
      ${button(question.no, async () => ({}))} ${button(question.yes, question.work)}
    </div>`;
  }
  const aboutBackup = say(
    "A browser may clear what it keeps, so save a backup now and then. It has the games with their secrets, the names, the settings, the narrators and the drafts. It opens on another phone, or with deceivers restore on a computer.",
  );
  const removals = Object.entries(narrators.added ?? {}).map(([id, { name }]) =>
    button(say("Remove %s", name), () => removeNarrator(id, name)),
  );
  return html`
    ${outcome()}
    <div class="files">
      <h3>${say("Backup")}</h3>
      <p>${aboutBackup}</p>
      ${button(say("Save a backup"), saveBackup)}
      ${hasGame ? button(say("Save this game as a file"), saveGame) : nothing}
      ${filePicker(say("Open a backup or a saved game"), "game", restore)}
      <h3>${say("Narrators")}</h3>
      <p>${narrators.limits}</p>
      ${filePicker(say("Add a narrator from a zip"), "pack", addNarrator)} ${removals}
    </div>
  `;
}

/**
 * @param {Frame} frame
 * @param {() => Promise<void>} toStudio
 */
export async function openFiles(frame, toStudio) {
  openStudio = toStudio;
  narrators = await call("narrators");
  question = undefined;
  hasGame = frame.round > 0;
  news = {};
  showDialog(say("Files"), content());
}
