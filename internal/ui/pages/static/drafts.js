// Keeps what is half entered over a reload: the open menus, and the text being typed.

/**
 * @param {string} key
 * @param {unknown} [value] to keep; without it, what was kept is returned
 */
export function kept(key, value) {
  try {
    if (value !== undefined)
      sessionStorage.setItem(`${location.pathname} ${key}`, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(`${location.pathname} ${key}`) ?? "null");
  } catch {
    return value; // where storage is forbidden
  }
}

/**
 * Notes the open menus, and returns those that a new run of the host has lost.
 * @param {NonNullable<Frame["moderator"]>} moderator
 * @returns {Tap | undefined}
 */
export function lostTrail({ trail, place, stamp }) {
  const last = kept("trail");
  kept("trail", { trail, place, run: stamp.run });
  if (last?.trail?.length && !trail?.length && last.run !== stamp.run)
    return { trail: last.trail, place: last.place };
  if (!trail?.length) kept("text", "");
}
