// Draws an evening's result as a picture to pass on.

import { endingArt } from "./art.js";

const width = 1080;
const margin = 70;
/** Where the standings begin, over the dark foot of the ending's picture. */
const standingsTop = 960;
const rowHeight = 62;

const gold = "#ecc170";
const cream = "#f1e6d2";

/** @param {number} size */
const font = (size) => `600 ${size}px Fraunces, serif`;

/** @param {string} url */
async function load(url) {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/**
 * Writes a line, smaller if it would not fit.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {{x: number, y: number, size: number, room: number, colour: string, align: CanvasTextAlign}} how
 */
function write(pen, text, { x, y, size, room, colour, align }) {
  pen.font = font(size);
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(text, x, y);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {game.Standing[]} people
 * @param {number} rows in each of two columns
 */
function writeStandings(pen, people, rows) {
  const column = (width - 3 * margin) / 2;
  for (const [i, { name, wins, games, unknown }] of people.entries()) {
    const x = margin + Math.floor(i / rows) * (column + margin);
    const line = { y: standingsTop + (i % rows) * rowHeight, size: 42 };
    const score = `${wins}${"?".repeat(Math.min(unknown, 1))} / ${games}`;
    write(pen, name, { ...line, x, room: column - 160, colour: cream, align: "left" });
    write(pen, score, { ...line, x: x + column, room: 140, colour: gold, align: "right" });
  }
}

/**
 * @param {menu.Result} result
 * @returns {Promise<Blob>}
 */
export async function resultPicture({ title, day, winner, victory, standings }) {
  const [art] = await Promise.all([load(endingArt(winner)), document.fonts.load(font(40))]);
  const people = standings ?? [];
  const rows = Math.ceil(people.length / 2);
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = Math.max(width, standingsTop + rows * rowHeight + 10);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#0e0808";
  pen.fillRect(0, 0, width, canvas.height);
  pen.drawImage(art, 0, 0, width, width);

  pen.shadowColor = "#000";
  pen.shadowBlur = 16;
  const centred = /** @type {const} */ ({
    x: width / 2,
    room: width - 2 * margin,
    align: "center",
  });
  write(pen, title, { ...centred, y: 120, size: 80, colour: cream });
  write(pen, day, { ...centred, y: 180, size: 36, colour: cream });
  write(pen, victory, { ...centred, y: standingsTop - 76, size: 60, colour: gold });
  writeStandings(pen, people, rows);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new RangeError("the canvas is too large")),
    );
  });
}
