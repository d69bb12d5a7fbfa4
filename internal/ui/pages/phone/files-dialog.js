// The Files dialog: games and narrators, to and from the phone's own files.

import { save } from "./device/save.js";
import { closeDialog, showDialog, updateDialog } from "./dialog.js";
import { html, nothing } from "./lit.js";
import { messageOf } from "./refusal.js";
import { say } from "./words.js";
import { call } from "./worker-calls.js";

/** @typedef {{name: string, data: Uint8Array}} ChosenFile */

/** @type {phone.Narrators} */
let narrators;
let hasGame = false;
/** About the last thing that was done. */
let outcome = { news: /** @type {string[]} */ ([]), failed: false };

/** @type {{text: string, yes: string, work: () => Promise<string[]>} | undefined} What waits for a yes. */
let question;

/** @param {() => Promise<string[]>} work gives what to tell of it */
async function attempt(work) {
  question = undefined;
  outcome = { news: [say("One moment…")], failed: false };
  updateDialog(say("Files"), content());
  try {
    const news = await work();
    narrators = await call("narrators");
    outcome = { news, failed: false };
  } catch (error) {
    outcome = { news: [messageOf(error)], failed: true };
  }
  updateDialog(say("Files"), content());
}

/**
 * @param {"saveGame" | "saveAllGames"} which
 * @param {string} type
 */
async function saveFile(which, type) {
  const { name, data } = await call(which);
  await save(new Blob([data], { type }), name);
  return [];
}

const saveGame = () => saveFile("saveGame", "application/octet-stream");
const saveAllGames = () => saveFile("saveAllGames", "application/zip");

/** @param {ChosenFile} file */
async function openGames(file) {
  const news = await call("openGames", file);
  if (!news) {
    closeDialog(); // it was one game, which is open now
  }
  return news ?? [];
}

/**
 * @param {ChosenFile} file
 * @param {boolean} replace
 * @returns {Promise<string[]>}
 */
async function addNarrator(file, replace = false) {
  /** @type {phone.Addition} */
  const { wouldReplace, warnings = [] } = await call("addPack", { ...file, replace });
  if (!wouldReplace) {
    return [say("%s is added, and is now the narrator.", file.name), ...warnings];
  }
  question = {
    text: say("There is a narrator called %s already. Replace it for good?", wouldReplace),
    yes: say("Yes, replace it"),
    work: () => addNarrator(file, true),
  };
  return [];
}

/**
 * @param {string} id
 * @param {string} name
 */
async function removeNarrator(id, name) {
  async function work() {
    await call("removePack", id);
    return [say("%s is removed.", name)];
  }
  const text = say(
    "Remove %s for good? A saved game that had it will need another narrator.",
    name,
  );
  question = { text, yes: say("Yes, remove it"), work };
  return [];
}

/**
 * @param {string} label
 * @param {"game" | "pack"} kind
 * @param {(file: ChosenFile) => Promise<string[]>} use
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
    await attempt(async () => {
      await call("admit", { kind, size: file.size });
      return use({ name: file.name, data: new Uint8Array(await file.arrayBuffer()) });
    });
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
 * @param {() => Promise<string[]>} work
 */
const button = (label, work) => html`<button @click=${() => attempt(work)}>${label}</button>`;

/** @returns {import("./lit.js").TemplateResult} */
function content() {
  if (question) {
    return html`<div class="files">
      <p role="alert">${question.text}</p>
      ${button(say("No, keep it"), async () => [])} ${button(question.yes, question.work)}
    </div>`;
  }
  const noticeClass = outcome.failed ? "notice problem" : "notice";
  const aboutGames = say(
    "A browser may clear its games, so save them now and then. They open on another phone or a computer, and have the moderator's secrets in them.",
  );
  const removals = Object.entries(narrators.added ?? {}).map(([id, { name }]) =>
    button(say("Remove %s", name), () => removeNarrator(id, name)),
  );
  return html`
    <div role="status">
      ${outcome.news.map((text) => html`<p class=${noticeClass}>${text}</p>`)}
    </div>
    <div class="files">
      <h3>${say("Games")}</h3>
      <p>${aboutGames}</p>
      ${hasGame ? button(say("Save this game as a file"), saveGame) : nothing}
      ${button(say("Save all games as one file"), saveAllGames)}
      ${filePicker(say("Open a saved game, or bring many back"), "game", openGames)}
      <h3>${say("Narrators")}</h3>
      <p>${narrators.limits}</p>
      ${filePicker(say("Add a narrator from a zip"), "pack", addNarrator)} ${removals}
    </div>
  `;
}

/** @param {Frame} frame */
export async function openFiles(frame) {
  narrators = await call("narrators");
  question = undefined;
  hasGame = frame.round > 0;
  outcome = { news: [], failed: false };
  showDialog(say("Files"), content());
}
