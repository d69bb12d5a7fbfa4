// The boxes that an MP4 file is made of.

import { numberIn, textAt, viewOf } from "./reader.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @param {Uint8Array} bytes from a box's start on
 * @param {number} left how many there are before the end of what the box is in
 */
export function boxHeader(bytes, left) {
  const stated = viewOf(bytes).getUint32(0);
  const isLarge = stated === 1;
  const headerSize = isLarge ? 16 : 8;
  const size = isLarge ? numberIn(bytes.subarray(8, 16)) : stated || left;
  if (size < headerSize) {
    throw new RangeError("no MP4 box");
  }
  return { type: textAt(bytes, 4, 4), headerSize, size };
}

/**
 * The contents of each box of a type.
 * @param {Bytes} parent
 * @param {string} type
 */
export function children(parent, type) {
  const found = [];
  for (let at = 0; at + 8 <= parent.length;) {
    const header = boxHeader(parent.subarray(at), parent.length - at);
    if (header.type === type) {
      found.push(parent.subarray(at + header.headerSize, at + header.size));
    }
    at += header.size;
  }
  return found;
}

/**
 * @param {Bytes} parent
 * @param {...string} path of types
 */
export function child(parent, ...path) {
  let box = parent;
  for (const type of path) {
    box = children(box, type)[0];
    if (!box) {
      throw new RangeError(`no ${type} box`);
    }
  }
  return box;
}

/** Reads a box's numbers in turn, from after its version and flags. */
export class Fields {
  at = 4;

  /** @param {Uint8Array} box */
  constructor(box) {
    this.view = viewOf(box);
    this.version = box[0];
    this.flags = numberIn(box.subarray(1, 4));
  }

  next() {
    this.at += 4;
    return this.view.getUint32(this.at - 4);
  }

  nextWide() {
    return this.next() * 2 ** 32 + this.next();
  }

  /** @param {number} flag that says whether the field is there */
  nextIf(flag) {
    return this.flags & flag ? this.next() : undefined;
  }
}

/** @param {number[]} values */
export function numbers(values) {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  values.forEach((value, i) => view.setUint32(4 * i, value));
  return view.buffer;
}

/**
 * @param {string} type
 * @param {...BlobPart} contents
 */
export function box(type, ...contents) {
  const body = new Blob(contents);
  return new Blob([numbers([8 + body.size]), type, body]);
}
