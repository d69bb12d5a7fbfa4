/** Something that the browser would not do. It has no words: whoever shows it finds them by its code. */
export class Failure extends Error {
  /** @param {problem.Code} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}
