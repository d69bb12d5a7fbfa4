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
