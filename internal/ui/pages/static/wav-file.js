/**
 * Puts a WAV file's header on 16-bit samples of one channel.
 * @param {Blob} samples
 * @param {number} rate
 */
export function wavFile(samples, rate) {
  const parts = [
    "RIFF",
    Uint32Array.of(36 + samples.size),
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
    Uint32Array.of(samples.size),
    samples,
  ];
  return new Blob(parts, { type: "audio/wav" });
}
