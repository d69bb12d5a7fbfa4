// By day a caption has a small room of its own, so a long one is shown a part at a time.

/** The room holds this many letters on every screen. */
const longestPart = 84;

/**
 * Cuts at the end of a sentence if it can, then at a comma, and then between words.
 * @param {string} text
 */
function firstPart(text) {
  if (text.length <= longestPart) {
    return text;
  }
  const fitting = text.slice(0, longestPart + 1);
  const pauses = [/^.{20,}[.?!…] /u, /^.{20,}[,;:] /u, /^.+ /u];
  return pauses.map((pause) => pause.exec(fitting)?.[0]).find(Boolean) ?? fitting;
}

/**
 * @param {string} text
 * @param {number} share of it that has been said, from 0 to 1
 */
export function partAt(text, share) {
  let from = 0;
  for (;;) {
    const part = firstPart(text.slice(from));
    from += part.length;
    if (from >= text.length || from > share * text.length) {
      return part;
    }
  }
}
