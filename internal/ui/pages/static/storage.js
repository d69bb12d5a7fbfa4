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
 * A transaction stays open across awaits of its own requests, and of nothing else.
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} folder */
const inFolder = (folder) => IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);

/**
 * Lists the file at a path, or those in the folder there.
 * @param {IDBObjectStore} files
 * @param {string} path
 */
async function within(files, path) {
  const own = await resultOf(files.getAllKeys(path));
  const inside = await resultOf(files.getAllKeys(inFolder(path)));
  return [...own, ...inside].map(String);
}

/**
 * @param {IDBObjectStore} files
 * @param {string} path
 * @param {Uint8Array} data
 */
const put = (files, path, data) => resultOf(files.put({ data, modified: Date.now() }, path));

/**
 * @param {IDBObjectStore} files
 * @param {string} path
 */
async function create(files, path) {
  const exists = (await resultOf(files.count(path))) > 0;
  if (!exists) {
    await put(files, path, new Uint8Array());
  }
  return !exists;
}

/**
 * @param {IDBObjectStore} files
 * @param {string} from
 * @param {string} to
 */
async function move(files, from, to) {
  const paths = await within(files, from);
  if (paths.length === 0) {
    return "missing";
  }
  if ((await within(files, to)).length > 0) {
    return "taken";
  }
  for (const path of paths) {
    const file = await resultOf(files.get(path));
    await resultOf(files.put(file, to + path.slice(from.length)));
    await resultOf(files.delete(path));
  }
  return "moved";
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
   * @param {(files: IDBObjectStore) => Promise<T>} ask
   * @returns {Promise<T>}
   */
  async function tryOnce(mode, ask) {
    connection ??= openDatabase(name);
    const database = await connection;
    const transaction = database.transaction("files", mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([ask(transaction.objectStore("files")), done]);
    return result;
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
    get: (path) => transact("readonly", (files) => resultOf(files.get(path))),
    put: (path, data) => transact("readwrite", (files) => put(files, path, data)),
    create: (path) => transact("readwrite", (files) => create(files, path)),
    move: (from, to) => transact("readwrite", (files) => move(files, from, to)),
    remove: (path) => transact("readwrite", (files) => resultOf(files.delete(path))),
    removeAll: (folder) =>
      transact("readwrite", (files) => resultOf(files.delete(inFolder(folder)))),
    list: (folder) => transact("readonly", (files) => resultOf(files.getAllKeys(inFolder(folder)))),
    isEmpty: async () => (await transact("readonly", (files) => resultOf(files.count()))) === 0,
    lock: (path) => takeLock(`${name} ${path}`),
  };
}
