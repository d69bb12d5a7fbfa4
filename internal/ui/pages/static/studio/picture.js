// Makes a card's picture from whatever file a person brings.

import { say } from "../words.js";

/**
 * An image element runs no script, and turns a photo the right way up.
 * @param {File} file
 */
async function decoded(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error(say("%s is not a picture that this browser can open.", file.name));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * Fills the card with the middle of the picture.
 * @param {File} file
 * @param {studio.Card} card
 * @returns {Promise<Blob>}
 */
export async function cardPicture(file, { width, height }) {
  const image = await decoded(file);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = Math.max(width / image.width, height / image.height);
  const wide = image.width * scale;
  const high = image.height * scale;
  pen.fillStyle = "#f1e6d2"; // JPEG has nothing see-through
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
  return new Promise((resolve) => {
    canvas.toBlob((jpeg) => resolve(jpeg ?? new Blob()), "image/jpeg", 0.9);
  });
}
