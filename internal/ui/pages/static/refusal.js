// The errors that a page shows.

import { Failure } from "./failure.js";
import { say } from "./words.js";

/** Why the host did not do something, in the table's language. */
export class Refusal extends Error {
  /** @param {web.Failure} answer */
  constructor({ error, code }) {
    super(error);
    this.code = code;
  }
}

/** The host was not reached, so the same thing may be tried again. */
export class Disconnected extends Refusal {
  constructor() {
    const error = say("The computer cannot be reached. Is deceivers still running?");
    super({ error, code: "unreached" });
  }
}

/**
 * @param {unknown} error
 * @returns {problem.Code}
 */
export function codeOf(error) {
  return error instanceof Refusal || error instanceof Failure ? error.code : "unknown";
}

/**
 * Words a Failure.
 * @param {problem.Code} code
 */
export function explain(code) {
  switch (code) {
    case "storage-full":
      return say("the browser's storage is full");
    case "storage":
      return say("the browser refuses to store anything for this site");
    case "unreached":
      return say("the site cannot be reached");
    case "damaged":
      return say("a download was damaged");
    default:
      return say("it has crashed");
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Failure) {
    return explain(error.code);
  }
  return error instanceof Error ? error.message : String(error);
}
