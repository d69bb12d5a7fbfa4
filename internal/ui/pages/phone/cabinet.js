// The Files sheet: games and narrators, to and from the phone's own files.

import { byId, make, openSheet, save } from "./dom.js";
import { messageOf } from "./refusal.js";
import { say } from "./words.js";

/**
 * @param {Call} call
 * @param {Frame} frame
 * @param {string[]} news about the last thing done
 */
export async function openFiles(call, frame, news = []) {
  const outcome = make("div", {}, ...news.map((text) => make("p", { className: "notice" }, text)));
  outcome.setAttribute("role", "status");

  /** @param {() => Promise<unknown>} work */
  const attempt = (work) => async () => {
    outcome.replaceChildren(make("p", { className: "notice" }, say("One moment…")));
    try {
      await work();
      outcome.replaceChildren();
    } catch (error) {
      outcome.replaceChildren(make("p", { className: "notice problem" }, messageOf(error)));
    }
  };

  /**
   * @param {string} label
   * @param {"game" | "pack"} kind
   * @param {(file: {name: string, data: Uint8Array}) => Promise<unknown>} use
   */
  function picker(label, kind, use) {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      hidden: true,
      name: kind,
    });
    if (kind === "pack") input.accept = ".zip,application/zip";
    input.onchange = attempt(async () => {
      const file = input.files?.[0];
      if (!file) return;
      try {
        await call("admit", { kind, size: file.size });
        await use({ name: file.name, data: new Uint8Array(await file.arrayBuffer()) });
      } finally {
        input.value = ""; // so the same file can be tried again
      }
    });
    return [make("button", { onclick: () => input.click() }, label), input];
  }

  const saveGame = attempt(async () => {
    const { name, data } = await call("saveGame");
    const url = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    save(url, name);
    setTimeout(() => URL.revokeObjectURL(url), 60000);
  });
  const { added, limits } = await call("narrators");
  const removals = Object.entries(/** @type {Record<string, {name: string}>} */ (added)).map(
    ([id, { name }]) => {
      const remove = attempt(() =>
        call("removePack", id).then(() => openFiles(call, frame, [say("%s is removed.", name)])),
      );
      return make("button", { onclick: remove }, say("Remove %s", name));
    },
  );
  const close = () => /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  openSheet(
    say("Files"),
    outcome,
    make(
      "div",
      { className: "cabinet" },
      make("h3", {}, say("Games")),
      make(
        "p",
        {},
        say(
          "A saved game opens on another phone, or on a computer with deceivers play --game. It has the moderator's secrets in it.",
        ),
      ),
      ...(frame.round
        ? [make("button", { onclick: saveGame }, say("Save this game as a file"))]
        : []),
      ...picker(say("Open a saved game"), "game", (file) => call("openGame", file).then(close)),
      make("h3", {}, say("Narrators")),
      make("p", {}, limits),
      ...picker(say("Add a narrator from a zip"), "pack", async (file) => {
        const warnings = await call("addPack", file);
        await openFiles(call, frame, [
          say("%s is added, and is now the narrator.", file.name),
          ...(warnings ?? []),
        ]);
      }),
      ...removals,
    ),
  );
}
