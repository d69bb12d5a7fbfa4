// Gets a person's voice as a WAV file, from the microphone or from any file that the browser can decode.

import { openStorage } from "./storage.js";
import { say } from "./words.js";

/** The click of the button is cut from both ends. In seconds. */
const click = 0.12;
const rescue = openStorage(`deceivers studio ${location.pathname}`);

/**
 * A 16-bit mono WAV file.
 * @param {Uint8Array<ArrayBuffer>[]} parts
 * @param {number} rate
 */
function wavFile(parts, rate) {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  const format = [
    new Uint32Array([16]),
    new Uint16Array([1, 1]),
    new Uint32Array([rate, 2 * rate]),
    new Uint16Array([2, 16]),
  ];
  return new Blob([
    "RIFF",
    new Uint32Array([36 + size]),
    "WAVEfmt ",
    ...format,
    "data",
    new Uint32Array([size]),
    ...parts,
  ]);
}

/** @param {Float32Array} samples */
function pcm(samples) {
  const whole = new Int16Array(samples.length);
  for (let i = 0; i < samples.length; i++) whole[i] = Math.max(-1, Math.min(1, samples[i])) * 32767;
  return new Uint8Array(whole.buffer);
}

/**
 * What the browser cannot decode is passed on as it is, for the host to try or to name.
 * @param {File} file
 */
export async function fromFile(file) {
  const [rate, largest] = [48000, 120 << 20];
  if (file.size > largest)
    throw new Error(say("%s is too large: the limit is %s MiB", file.name, largest >> 20));
  // The host reads these itself, and notices a file that has lost its end.
  if (/^(RIFF|fLaC)/.test(await file.slice(0, 4).text())) return file;
  const sound = await new OfflineAudioContext(1, 1, rate)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => undefined);
  if (!sound) return file;
  const channels = Array.from({ length: sound.numberOfChannels }, (_, n) =>
    sound.getChannelData(n),
  );
  const [loudest] = channels
    .map((samples) => ({ samples, power: samples.reduce((sum, s) => sum + s * s, 0) }))
    .sort((a, b) => b.power - a.power);
  return wavFile([pcm(loudest.samples)], rate);
}

/**
 * Records until it is told to stop. Each second is stored as it comes, for {@link rescued}.
 * @param {StudioRequest} ask what the recording is for
 * @param {(peak: number, seconds: number) => void} onSound
 * @returns {Promise<() => Blob>} to stop
 */
export async function record(ask, onSound) {
  const context = new AudioContext();
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: {
      channelCount: 1,
      echoCancellation: false,
      noiseSuppression: false,
      autoGainControl: false,
    },
  });
  await context.audioWorklet.addModule(new URL("tap.js", import.meta.url));
  await forget();
  const [tap, rate] = [
    new AudioWorkletNode(context, "tap", { channelCount: 1, channelCountMode: "explicit" }),
    context.sampleRate,
  ];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  let [stored, each] = [0, 1];
  store("ask", new TextEncoder().encode(JSON.stringify({ ask, rate })));
  const flush = () => {
    const fresh = parts.slice(stored);
    const joined = new Uint8Array(fresh.reduce((sum, part) => sum + part.length, 0));
    fresh.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
    store(String(1e9 + stored), joined);
    stored = parts.length;
  };
  tap.port.onmessage = (/** @type {MessageEvent<Float32Array>} */ { data }) => {
    each = data.length / rate;
    if ((parts.push(pcm(data)) - stored) * each > 1) flush();
    onSound(Math.max(...data.map(Math.abs)), parts.length * each);
  };
  context.createMediaStreamSource(stream).connect(tap).connect(context.destination); // the tap's output is silent
  await context.resume();
  return () => {
    tap.port.onmessage = null;
    flush();
    for (const track of stream.getTracks()) track.stop();
    context.close();
    return wavFile(parts.slice(Math.ceil(click / each), -Math.ceil(click / each)), rate);
  };
}

/**
 * @param {string} name
 * @param {Uint8Array} data
 */
const store = (name, data) => rescue.put(`take/${name}`, data).catch(() => {}); // the recording itself goes on

/** The recording that the host never got, as after a reload. */
export async function rescued() {
  const names = await rescue.list("take").catch(() => []);
  const files = /** @type {{data: Uint8Array<ArrayBuffer>}[]} */ (
    await Promise.all(names.map((name) => rescue.get(String(name))))
  );
  const label = files.pop(); // its name sorts last
  if (!label || !files.length) return;
  const { ask, rate } = JSON.parse(new TextDecoder().decode(label.data));
  return {
    ask: /** @type {StudioRequest} */ (ask),
    audio: wavFile(
      files.map((file) => file.data),
      rate,
    ),
  };
}

/** Call it once the host has a recording. */
export async function forget() {
  for (const name of await rescue.list("take").catch(() => [])) await rescue.remove(String(name));
}
