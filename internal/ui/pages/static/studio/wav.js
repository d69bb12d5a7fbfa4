// The samples of the WAV files that the host is sent: 16 bits, one channel.

/** @typedef {Uint8Array<ArrayBuffer>} PCM samples, as a WAV file has them */

/** @param {Float32Array} samples */
export function toPCM(samples) {
  const whole = new Int16Array(samples.length);
  for (let i = 0; i < samples.length; i++) {
    whole[i] = Math.max(-1, Math.min(1, samples[i])) * 32767;
  }
  return new Uint8Array(whole.buffer);
}

/** @param {PCM[]} parts */
export function joinPCM(parts) {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
