// Makes the WAV files that the host is sent: 16 bits, one channel.

/** @typedef {Uint8Array<ArrayBuffer>} PCM samples, as a WAV file has them */

/** The rate that a file is decoded at. */
const fileRate = 48000;

/** @param {Float32Array} samples */
export function toPCM(samples) {
  const whole = new Int16Array(samples.length);
  for (let i = 0; i < samples.length; i++) {
    whole[i] = Math.max(-1, Math.min(1, samples[i])) * 32767;
  }
  return new Uint8Array(whole.buffer);
}

/** @param {PCM[]} parts */
function sizeOf(parts) {
  return parts.reduce((sum, part) => sum + part.length, 0);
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
 * @param {PCM[]} parts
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

/** @param {AudioBuffer} sound */
function loudestChannel(sound) {
  let loudest = sound.getChannelData(0);
  let most = 0;
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    const samples = sound.getChannelData(channel);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0);
    if (power > most) {
      loudest = samples;
      most = power;
    }
  }
  return loudest;
}

/**
 * What the browser cannot decode is passed on as it is, for the host to try or to name.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function wavFromFile(file) {
  // The host reads WAV and FLAC itself, and notices a file that has lost its end.
  const signature = await file.slice(0, 4).text();
  if (signature === "RIFF" || signature === "fLaC") {
    return file;
  }

  const decoder = new OfflineAudioContext(1, 1, fileRate);
  const bytes = await file.arrayBuffer();
  const sound = await decoder.decodeAudioData(bytes).catch(() => undefined);
  if (!sound) {
    return file;
  }
  return wavFile([toPCM(loudestChannel(sound))], fileRate);
}
