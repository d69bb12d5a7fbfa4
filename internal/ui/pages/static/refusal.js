import { say } from "./words.js";

/** Why the host did not do something. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {"stale" | "refused" | "unreached"} kind
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? say(error.message) : String(error));

/** @param {unknown} error */
export const kindOf = (error) => (error instanceof Refusal ? error.kind : "refused");

/** @param {number} seconds */
export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
