// Hands a file to the person. On an iPhone's home screen a download does nothing, or opens a
// preview with no way back, so there it goes to the share sheet, which has "Save to Files".

import { isException } from "../failure.js";
import { html, render } from "../lit.js";
import { say } from "../words.js";

/** How long a browser is given to start a download, in milliseconds. */
const downloadStart = 60000;

/** Only Apple's browsers have this property. */
const isOnHomeScreen = () => "standalone" in navigator && navigator.standalone === true;

/**
 * It need not be called inside a tap. The share sheet opens only in one, so this may ask for another.
 * @param {Blob} contents
 * @param {string} name
 * @returns {Promise<boolean>} false if the person thought better of it
 */
export async function save(contents, name) {
  const file = new File([contents], name, { type: contents.type });
  if (!isOnHomeScreen()) {
    download(file);
    return true;
  }
  // A page over plain HTTP has no share sheet.
  if (!navigator.canShare?.({ files: [file] })) {
    throw new Error(say("This page cannot save a file from the home screen. Open it in Safari."));
  }
  return shareNowOrAtNextTap(file);
}

/**
 * Opens the share sheet wherever there is one, and saves the file elsewhere.
 * @param {Blob} contents
 * @param {string} name
 */
export function passOn(contents, name) {
  const file = new File([contents], name, { type: contents.type });
  return navigator.canShare?.({ files: [file] }) ? shareNowOrAtNextTap(file) : save(contents, name);
}

/** @param {File} file */
async function shareNowOrAtNextTap(file) {
  try {
    return await share(file);
  } catch (error) {
    if (!isException(error, "NotAllowedError")) {
      throw error;
    }
    return shareAtNextTap(file);
  }
}

/** @param {File} file */
function download(file) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), downloadStart);
}

/** @param {File} file */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (isException(error, "AbortError")) {
      return false;
    }
    throw error;
  }
}

/**
 * Its dialog is its own, since it may open over the page's, or in the studio.
 * @param {File} file
 * @returns {Promise<boolean>}
 */
function shareAtNextTap(file) {
  return new Promise((resolve) => {
    const dialog = document.createElement("dialog");
    dialog.className = "save";
    dialog.setAttribute("aria-label", say("The file is ready"));
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(false);
    });
    function onSave() {
      resolve(share(file));
      dialog.close();
    }
    const content = html`
      <form method="dialog">
        <h2>${say("The file is ready")}</h2>
        <button>${say("Close")}</button>
      </form>
      <p>${say("To keep %s on this phone, choose Save to Files next.", file.name)}</p>
      <button class="primary" @click=${onSave}>${say("Save or share it")}</button>
    `;
    render(content, dialog);
    document.body.append(dialog);
    dialog.showModal();
  });
}
