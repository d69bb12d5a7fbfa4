// Reads a file's bytes without holding the whole of it.

/** How much is read from the file at a time, in bytes. */
const bufferSize = 1 << 18;

export class Reader {
  buffer = new Uint8Array();
  bufferStart = 0;

  /** @param {Blob} file */
  constructor(file) {
    this.file = file;
    this.size = file.size;
  }

  /**
   * Gives fewer at the end of the file. It is quick when each read is just after the last.
   * @param {number} start
   * @param {number} length
   */
  async bytes(start, length) {
    const end = Math.min(start + length, this.size);
    if (start < this.bufferStart || end > this.bufferStart + this.buffer.length) {
      const part = this.file.slice(start, start + Math.max(length, bufferSize));
      this.buffer = new Uint8Array(await part.arrayBuffer());
      this.bufferStart = start;
    }
    return this.buffer.subarray(start - this.bufferStart, end - this.bufferStart);
  }
}

/** @param {Uint8Array} bytes */
export const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} length
 */
export function textAt(bytes, start, length) {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

/** @param {Uint8Array} bytes most significant first */
export const numberIn = (bytes) => bytes.reduce((sum, byte) => sum * 256 + byte, 0);
