// Where each seat goes round the table, from 0 to 1 across and down.

/** @typedef {{x: number, y: number}} Place */

/** More seats than this do not fit round an oval. */
export const mostOnAnOval = 10;

/** More than this would be too tall for a small phone, with only one at the head. */
export const mostDownTwoSides = 8;

/**
 * Three along the head, two or three along the foot, and the rest down the sides.
 * @param {number} count
 */
function sidesOf(count) {
  const foot = count % 2 === 0 ? 3 : 2;
  return { foot, side: (count - 3 - foot) / 2 };
}

/**
 * How many seats high the table is on a phone.
 * @param {number} count
 */
export function uprightRows(count) {
  return count > mostDownTwoSides ? sidesOf(count).side + 2 : Math.floor(count / 2) + 1;
}

/**
 * @param {number} seat
 * @param {number} count
 * @returns {Place}
 */
function crowdedUprightPlace(seat, count) {
  const { foot, side } = sidesOf(count);
  if (seat < 3) {
    return { x: seat / 2, y: 0 };
  }
  if (seat < 3 + side) {
    return { x: 1, y: (seat - 2) / (side + 1) };
  }
  if (seat < 3 + side + foot) {
    return { x: (foot === 3 ? 1 : 0.75) - (seat - 3 - side) / 2, y: 1 };
  }
  return { x: 0, y: (count - seat) / (side + 1) };
}

/**
 * On a phone: one at the head, then clockwise down two sides.
 * @param {number} seat
 * @param {number} count
 * @returns {Place}
 */
export function uprightPlace(seat, count) {
  if (count > mostDownTwoSides) {
    return crowdedUprightPlace(seat, count);
  }
  const steps = Math.floor(count / 2);
  const y = Math.min(seat, count - seat) / steps;
  if (seat === 0 || seat * 2 === count) {
    return { x: 0.5, y };
  }
  const nearAnEnd = Math.max(Math.abs(y - 0.5) - 0.25, 0);
  const fromMiddle = 0.5 - 0.56 * nearAnEnd;
  const onTheRight = seat * 2 < count;
  return { x: onTheRight ? 0.5 + fromMiddle : 0.5 - fromMiddle, y };
}

/**
 * Round a square, with four along the top and four along the bottom.
 * @param {number} seat
 * @param {number} count
 * @returns {Place}
 */
function squarePlace(seat, count) {
  const right = Math.ceil((count - 8) / 2);
  const left = Math.floor((count - 8) / 2);
  if (seat < 4) {
    return { x: seat / 3, y: 0 };
  }
  if (seat < 4 + right) {
    return { x: 1, y: (seat - 3) / (right + 1) };
  }
  if (seat < 8 + right) {
    return { x: (7 + right - seat) / 3, y: 1 };
  }
  return { x: 0, y: (count - seat) / (left + 1) };
}

/**
 * On a wide screen.
 * @param {number} seat
 * @param {number} count
 * @returns {Place}
 */
export function widePlace(seat, count) {
  if (count > mostOnAnOval) {
    return squarePlace(seat, count);
  }
  const angle = (2 * Math.PI * seat) / count;
  return { x: 0.5 + Math.sin(angle) / 2, y: 0.5 - Math.cos(angle) / 2 };
}
