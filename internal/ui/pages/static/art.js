// Where each picture is. This file is at the top, so that art/ is beside it in the site too, whose scripts are joined.

/** @param {string} name */
const urlOf = (name) => new URL(`art/${name}.svg`, import.meta.url).href;

/**
 * @param {string} kind
 * @param {string[]} drawn the last of them stands in for any other
 * @returns {(name: string | undefined) => string}
 */
const pictures = (kind, drawn) => (name) =>
  urlOf(`${kind}-${drawn.find((each) => each === name) ?? drawn[drawn.length - 1]}`);

const printedRoles = [
  "killer",
  "lawyer",
  "detective",
  "thief",
  "gang-leader",
  "investigator",
  "guest",
];

export const cardArt = pictures("card", [...printedRoles, "house"]);
export const cardBack = urlOf("card-back");
export const portraitOf = pictures("narrator", ["butler", "widow", "mayordomo", "other"]);
export const endingArt = pictures("ending", ["killer", "gang-leader", "guests"]);

export const places = ["storm", "forest", "mansion"];
export const placeArt = pictures("place", places);
