/**
 * Frees a large array now, where the browser can, and not a hundred megabytes later. It is empty afterwards.
 * @param {{buffer: ArrayBuffer}} data
 */
export function freeBuffer({ buffer }) {
  if ("transfer" in buffer) {
    /** @type {(size: number) => void} */ (buffer.transfer)(0);
  }
}
