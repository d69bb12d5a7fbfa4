// Tells the host where this page's sound has got to. The game and the other screens go by that.

import { link } from "./link.js";
import { now, sleep } from "./time.js";

/** While the sound plays, the host hears of it this often. In seconds. */
const interval = 0.8;

export class Reporter {
  /**
   * @param {() => session.Report | undefined} observe gives what there is to report at this moment
   * @param {(frame: Frame) => void} onFrame takes the host's answers
   */
  constructor(observe, onFrame) {
    this.observe = observe;
    this.onFrame = onFrame;
    /** @type {{state: "held" | "resumed"} | undefined} A Pause or a Play from here that the host has yet to hear of. */
    this.request = undefined;
    this.due = false;
    this.sending = false;
    this.lastAsked = 0;
  }

  /**
   * Reports a Pause or a Play.
   * @param {"held" | "resumed"} state
   */
  ask(state) {
    this.request = { state };
    this.send();
  }

  /** Drops a request that was about an earlier track. */
  forgetRequest() {
    this.request = undefined;
  }

  sendIfDue() {
    if (now() - this.lastAsked > interval) {
      this.send();
    }
  }

  /** Goes on trying until the host has heard the latest. One report is on its way at a time. */
  async send() {
    this.due = true;
    this.lastAsked = now();
    if (this.sending) {
      return;
    }
    this.sending = true;
    while (this.due) {
      this.due = false;
      try {
        await this.sendOnce();
      } catch {
        this.due = true;
        await sleep(1);
      }
    }
    this.sending = false;
  }

  async sendOnce() {
    const report = this.observe();
    if (!report) {
      return;
    }
    const { request } = this;
    if (request && report.state !== "ended") {
      report.state = request.state;
    }
    const frame = await link.report(report);
    if (this.request === request) {
      this.request = undefined;
    }
    this.onFrame(frame);
  }
}
