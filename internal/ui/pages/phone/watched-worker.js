// One worker, from its start to its end. It notices each way in which a worker can die.

import { sleep } from "./time.js";
import { whenEnded } from "./worker-lock.js";

/** In milliseconds. */
const pingInterval = 5000;

/** How long a worker that is in a loop may take to be terminated. In seconds. */
const longestEnding = 5;

/** @typedef {Exclude<FromWorker, {type: "loaded" | "pong" | "stopped"}>} WorkerMessage */

/**
 * @typedef {object} Watcher
 * @property {(message: WorkerMessage) => void} onMessage goes on after the host has stopped, if the worker does
 * @property {(stoppage: Stoppage) => void} onStop is called once
 * @property {() => number} patience for how many seconds the worker may answer nothing
 */

export class WatchedWorker {
  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.watcher = watcher;
    this.hasLoaded = false;
    this.hasStopped = false;
    this.unansweredPings = 0;
    /** @type {Promise<void> | undefined} */
    this.ended = undefined;

    let knowsModules = false;
    this.worker = new Worker(new URL("worker.js", import.meta.url), {
      /** @returns {"module"} */
      get type() {
        knowsModules = true;
        return "module";
      },
    });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = () => {
      const whyNotLoaded = knowsModules ? "unreached" : "too-old";
      this.stop({ code: this.hasLoaded ? "unknown" : whyNotLoaded });
    };
    this.pinging = setInterval(() => this.ping(), pingInterval);
  }

  /** @param {ToWorker} message */
  post(message) {
    this.worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  receive(message) {
    this.unansweredPings = 0;
    switch (message.type) {
      case "loaded":
        this.hasLoaded = true;
        this.ended = message.lock ? whenEnded(message.lock) : undefined;
        this.ended?.then(() => this.stop({ code: "unknown" }));
        break;
      case "pong":
        break;
      case "stopped":
        this.stop(message.stoppage);
        break;
      default:
        this.watcher.onMessage(message);
    }
  }

  /**
   * This is for a worker that hangs, or has no lock.
   * It counts pings and not the time, since a phone that sleeps stops both threads.
   */
  ping() {
    if (document.hidden) {
      return;
    }
    const silence = (this.unansweredPings * pingInterval) / 1000;
    if (silence >= this.watcher.patience()) {
      this.worker.terminate();
      this.stop({ code: "silent" });
      return;
    }
    this.unansweredPings += 1;
    this.post({ type: "ping" });
  }

  /** @param {Stoppage} stoppage */
  stop(stoppage) {
    if (this.hasStopped) {
      return;
    }
    this.hasStopped = true;
    clearInterval(this.pinging);
    this.watcher.onStop(stoppage);
  }

  /** Waits until it has let go of its game. Nothing more is heard from it. */
  async end() {
    this.worker.onmessage = null;
    this.worker.terminate();
    await Promise.race([this.ended, sleep(longestEnding)]);
  }
}
