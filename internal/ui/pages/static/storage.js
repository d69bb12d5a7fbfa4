// Files by path, in IndexedDB. A write is done when its transaction is on disk.

/** @param {unknown} error */
function explain(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full
    ? new Error("the browser's storage is full")
    : new Error("the browser refuses to store anything for this site");
}

/**
 * @param {string} name
 * @returns {Browser["storage"]}
 */
export function openStorage(name) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;
  /** @returns {Promise<IDBDatabase>} */
  const open = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async function once(mode, ask) {
    const transaction = (await (database ??= open())).transaction("files", mode, {
      durability: "strict",
    });
    const request = ask(transaction.objectStore("files"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @type {typeof once} A phone closes the database of a page that sleeps, so a failure is tried again on a new connection. */
  const transact = (mode, ask) =>
    once(mode, ask)
      .catch(() => {
        database?.then(
          (stale) => stale.close(),
          () => {},
        );
        database = undefined;
        return once(mode, ask);
      })
      .catch((error) => Promise.reject(explain(error)));

  return {
    get: (path) => transact("readonly", (files) => files.get(path)),
    put: (path, data) =>
      transact("readwrite", (files) => files.put({ data, modified: Date.now() }, path)),
    remove: (path) => transact("readwrite", (files) => files.delete(path)),
    list: (folder) =>
      transact("readonly", (files) =>
        files.getAllKeys(IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`)),
      ),
    lock: (path) =>
      new Promise((resolve, reject) => {
        const patience = new AbortController(); // the page before a reload may take a moment to let go
        setTimeout(() => patience.abort(), 1000);
        const held = () => new Promise((release) => resolve(() => release(undefined)));
        // Without locks the journal still notices another writer, and keeps both versions.
        Promise.resolve()
          .then(() => navigator.locks.request(`${name} ${path}`, { signal: patience.signal }, held))
          .catch((error) =>
            error.name === "AbortError"
              ? reject(new Error("it is open in another tab: close that one first"))
              : resolve(() => {}),
          );
      }),
  };
}
