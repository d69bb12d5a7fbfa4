/** Something that the browser would not do. It has no words: whoever shows it finds them by its code. */
export class Failure extends Error {
  /**
   * @param {problem.Code} code
   * @param {string} [why] the browser's own words, if there are any
   */
  constructor(code, why = code) {
    super(why);
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string} name
 */
export const isException = (error, name) => error instanceof DOMException && error.name === name;

/**
 * @param {unknown} error of the browser's storage, or of its cache
 * @returns {problem.Code}
 */
export function codeOfStorageError(error) {
  if (error instanceof Failure) {
    return error.code;
  }
  return isException(error, "QuotaExceededError") ? "storage-full" : "storage";
}
