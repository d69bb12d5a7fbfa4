// The page's end of the worker that the host runs in.

import { Refusal } from "./refusal.js";

/** @typedef {{resolve: (value: any) => void, reject: (error: Error) => void, parts?: BlobPart[]}} OpenCall */

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** @type {Map<number, OpenCall>} */
const openCalls = new Map();
let lastID = 0;

/** @param {ToWorker} message */
export const post = (message) => worker.postMessage(message);

/**
 * Makes one of the calls in cmd/phone/calls.go.
 * @param {string} name
 * @param {unknown} [arg]
 * @param {{signal?: AbortSignal, parts?: BlobPart[]}} streaming for an answer that comes in parts
 * @returns {Promise<any>}
 */
export function call(name, arg, { signal, parts } = {}) {
  lastID += 1;
  const id = lastID;
  post({ type: "call", id, name, arg });
  signal?.addEventListener("abort", () => post({ type: "cancel", id }));
  return new Promise((resolve, reject) => openCalls.set(id, { resolve, reject, parts }));
}

/**
 * @param {(news: WorkerNews) => void} onNews takes whatever is not the answer to a call
 * @param {() => void} onError
 */
export function listenToWorker(onNews, onError) {
  worker.onerror = onError;
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    switch (data.type) {
      case "part":
        openCalls.get(data.id)?.parts?.push(new Blob([data.part])); // all at once would hold the page up
        break;
      case "answer":
        openCalls.get(data.id)?.resolve(data.value);
        openCalls.delete(data.id);
        break;
      case "refusal":
        openCalls.get(data.id)?.reject(new Refusal(data.refusal));
        openCalls.delete(data.id);
        break;
      default:
        onNews(data);
    }
  };
}
