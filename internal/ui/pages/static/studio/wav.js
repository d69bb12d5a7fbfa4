// Makes the WAV files that the host is sent: 16 bits, one channel.

/** @typedef {Uint8Array<ArrayBuffer>} PCM samples, as a WAV file has them */

/** @param {Float32Array} samples */
export function toPCM(samples) {
  const whole = new Int16Array(samples.length);
  for (let i = 0; i < samples.length; i++) {
    whole[i] = Math.max(-1, Math.min(1, samples[i])) * 32767;
  }
  return new Uint8Array(whole.buffer);
}

/** @param {(PCM | Blob)[]} parts */
function sizeOf(parts) {
  return parts.reduce((sum, part) => sum + (part instanceof Blob ? part.size : part.length), 0);
}

/** @param {PCM[]} parts */
export function joinPCM(parts) {
  const joined = new Uint8Array(sizeOf(parts));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/**
 * @param {(PCM | Blob)[]} parts
 * @param {number} rate
 */
export function wavFile(parts, rate) {
  const size = sizeOf(parts);
  return new Blob([
    "RIFF",
    Uint32Array.of(36 + size),
    "WAVE",
    "fmt ",
    Uint32Array.of(16), // the size of the format
    Uint16Array.of(1), // whole numbers
    Uint16Array.of(1), // channels
    Uint32Array.of(rate),
    Uint32Array.of(2 * rate), // bytes in a second
    Uint16Array.of(2), // bytes in a sample
    Uint16Array.of(16), // bits in a sample
    "data",
    Uint32Array.of(size),
    ...parts,
  ]);
}
