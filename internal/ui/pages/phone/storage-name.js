/**
 * Names a site's cache, database and locks, since several may share an origin. sw.js has a copy of it.
 * @param {string} base
 */
export const storageName = (base) => `deceivers ${new URL(base).pathname}`;
