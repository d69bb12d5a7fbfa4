// Makes letters smaller where a word would otherwise be broken in the middle. CSS cannot ask for that.

/** Other scripts may be broken anywhere. */
const longWord = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{M}]{4,}/gu;

/** The shares of its own size that text may be given, before a word is let break after all. */
const shares = [0.92, 0.84, 0.76, 0.68, 0.6, 0.52];

/** @type {Set<HTMLElement>} */
const shrunk = new Set();

/** @param {Text} text */
function hasBrokenWord(text) {
  const range = document.createRange();
  return [...text.data.matchAll(longWord)].some(({ index, 0: word }) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    // One line may have two boxes, since a notice's first letter has a style of its own.
    const [first, ...rest] = [...range.getClientRects()].filter((box) => box.width > 0);
    return rest.some((box) => box.top > first.top + first.height / 2);
  });
}

/** @param {Text} text */
function shrink(text) {
  const element = /** @type {HTMLElement} */ (text.parentElement);
  const size = parseFloat(getComputedStyle(element).fontSize);
  shrunk.add(element);
  shares.some((share) => {
    element.style.fontSize = `${share * size}px`;
    return !hasBrokenWord(text);
  });
}

/** @param {Node} within */
export function keepWordsWhole(within) {
  for (const element of shrunk) {
    element.style.fontSize = "";
  }
  shrunk.clear();
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = /** @type {Text} */ (texts.currentNode);
    if (hasBrokenWord(text)) {
      shrink(text);
    }
  }
}
