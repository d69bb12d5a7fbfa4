// Records plain samples. MediaRecorder gives WebM or MP4, which would need ffmpeg.

/**
 * Opens the microphone.
 * @param {(samples: Float32Array) => void} onSamples
 * @returns {Promise<number>} the sample rate
 */
export async function openMicrophone(onSamples) {
  const audio = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  const stream = await navigator.mediaDevices.getUserMedia({ audio });
  const context = new AudioContext();
  await context.audioWorklet.addModule("pages/tap.js");
  const tap = new AudioWorkletNode(context, "tap", { channelCount: 1, channelCountMode: "explicit" });
  tap.port.onmessage = (event) => onSamples(event.data);
  context.createMediaStreamSource(stream).connect(tap).connect(context.destination); // the tap's output is silent
  await context.resume();
  return context.sampleRate;
}

/**
 * A 16-bit mono WAV file.
 * @param {Float32Array[]} parts
 * @param {number} rate
 */
export function wavFile(parts, rate) {
  const samples = parts.map((part) => Int16Array.from(part, (s) => Math.max(-1, Math.min(1, s)) * 32767));
  const size = samples.reduce((sum, part) => sum + part.byteLength, 0);
  const format = [new Uint32Array([16]), new Uint16Array([1, 1]), new Uint32Array([rate, 2 * rate]), new Uint16Array([2, 16])];
  return new Blob(["RIFF", new Uint32Array([36 + size]), "WAVEfmt ", ...format, "data", new Uint32Array([size]), ...samples]);
}
