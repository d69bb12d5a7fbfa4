// Files by path, in IndexedDB. A write is done when its transaction is on disk.

import { Failure, codeOfStorageError, isException } from "./failure.js";
import { giveUpAfter } from "./time.js";

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function openDatabase(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} name
 * @returns {Promise<() => void>} what lets go of it
 */
function takeLock(name) {
  return new Promise((resolve, reject) => {
    const signal = giveUpAfter(1); // the page before a reload may take a moment to let go
    const hold = () => new Promise((release) => resolve(() => release(undefined)));
    const request = async () => navigator.locks.request(name, { signal }, hold);
    request().catch((error) => {
      if (isException(error, "AbortError")) {
        reject(new Failure("in-use"));
      } else {
        resolve(() => {}); // without locks the journal still notices another writer, and keeps both versions
      }
    });
  });
}

/**
 * Its calls fail with a Failure.
 * @param {string} name
 * @returns {Browser["storage"]}
 */
export function openStorage(name) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async function tryOnce(mode, ask) {
    connection ??= openDatabase(name);
    const database = await connection;
    const transaction = database.transaction("files", mode, { durability: "strict" });
    const request = ask(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  function disconnect() {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  }

  /** @type {typeof tryOnce} */
  const transact = async (mode, ask) => {
    try {
      return await tryOnce(mode, ask);
    } catch {
      disconnect(); // a phone closes the database of a page that sleeps
    }
    try {
      return await tryOnce(mode, ask);
    } catch (error) {
      throw new Failure(codeOfStorageError(error));
    }
  };

  return {
    get: (path) => transact("readonly", (files) => files.get(path)),
    put: (path, data) =>
      transact("readwrite", (files) => files.put({ data, modified: Date.now() }, path)),
    remove: (path) => transact("readwrite", (files) => files.delete(path)),
    list(folder) {
      const inFolder = IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
      return transact("readonly", (files) => files.getAllKeys(inFolder));
    },
    lock: (path) => takeLock(`${name} ${path}`),
  };
}
