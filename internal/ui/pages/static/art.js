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

export const drawingOf = pictures("card", [...printedRoles, "house"]);

/** @type {Map<string, {drawing?: string, picture?: string}>} What the narrator has given each role. */
let given = new Map();
/** @type {Map<string, string>} The address of each of its own pictures, by key. It is empty while that is on its way. */
const own = new Map();

/**
 * Has the cards look as a frame says. Each own picture is fetched once.
 * @param {Frame} frame
 * @param {(key: string) => Promise<Blob>} fetchPicture
 * @param {() => void} onFetched
 */
export function useCards({ roles = [] }, fetchPicture, onFetched) {
  given = new Map(roles.map((role) => [role.id, role]));
  for (const { picture } of roles) {
    if (picture && !own.has(picture)) {
      own.set(picture, "");
      fetchPicture(picture).then(
        (file) => {
          own.set(picture, URL.createObjectURL(file));
          onFetched();
        },
        () => own.delete(picture), // the next frame tries again
      );
    }
  }
}

/**
 * The name of the drawing that stands for a role. One with a picture of its own gets the plain card's.
 * @param {string | undefined} role
 */
export function lookOf(role) {
  const { drawing, picture } = given.get(role ?? "") ?? {};
  return picture ? "house" : (drawing ?? role);
}

/** @param {string | undefined} role */
export function cardArt(role) {
  return own.get(given.get(role ?? "")?.picture ?? "") || drawingOf(lookOf(role));
}

export const cardBack = urlOf("card-back");
export const portraitOf = pictures("narrator", ["butler", "widow", "mayordomo", "other"]);
export const endingArt = pictures("ending", ["killer", "gang-leader", "guests"]);

export const places = ["storm", "forest", "mansion"];
export const placeArt = pictures("place", places);
