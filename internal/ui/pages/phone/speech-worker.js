// Runs Kokoro and espeak-ng, off the page's thread and the host's. Package speech says what to run them on.

import { freeBuffer } from "./free-buffer.js";
import { SiteFiles } from "./site-files.js";
import { toPCM } from "./studio/wav.js";

/** @type {site.Speech} */
let speech;
/** @type {SiteFiles} */
let files;

/**
 * Joins a file's parts.
 * @param {site.Download} download
 * @param {string} name
 */
async function read(download, name) {
  const parts = download.files?.[name] ?? [];
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + files.described[part].size, 0));
  let filled = 0;
  for (const part of parts) {
    const data = await files.read(part);
    whole.set(data, filled);
    filled += data.length;
    freeBuffer(data);
  }
  return whole;
}

/**
 * @param {site.Download} download
 * @param {string} name
 */
const load = (download, name) => import(files.base + download.files?.[name]?.[0]);

/**
 * Runs the program once. The words reach it as a file, and never as an argument.
 * @param {string} language
 * @param {string} text
 * @param {string[]} flags the last of which takes the name of the file to write
 * @returns {Promise<Uint8Array>}
 */
async function runEspeak(language, text, flags) {
  const { default: run } = await load(speech.phonemizer, "espeak.js");
  const code = await read(speech.phonemizer, "espeak.wasm");
  const program = await WebAssembly.compile(code);
  freeBuffer(code);
  const { FS } = await run({
    arguments: ["-b", "1", "-v", language, "-f", "in", ...flags, "out"],
    preRun: [(/** @type {any} */ module) => module.FS.writeFile("in", `${text}\n`)],
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(program, imports)),
  });
  return FS.readFile("out");
}

/**
 * A run takes longer to start than to do, so one does for all the clauses, with a word between them that no line has.
 * @param {string} language
 * @param {string[]} clauses
 */
async function phonemes(language, clauses) {
  const text = clauses.map((clause) => `qzxq\n\n${clause}\n\n`).join("");
  const output = new TextDecoder().decode(
    await runEspeak(language, text, ["-q", "--ipa", "--phonout"]),
  );
  const between = output.slice(0, output.indexOf("\n") + 1);
  return output.split(between).slice(1);
}

/** The sizes to try for the runtime's memory, in pages of 64 KiB: from 4 GiB down to 1. */
const reservations = [65536, 32768, 16384];
const { Memory } = WebAssembly;

/**
 * The runtime asks for the most that there can be, which iOS 16.4 to 17 refuses.
 * @param {WebAssembly.MemoryDescriptor} wanted
 */
function reserve(wanted) {
  let refusal;
  for (const most of reservations) {
    try {
      return new Memory({ ...wanted, maximum: Math.min(wanted.maximum ?? most, most) });
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

/** @type {ReturnType<typeof loadKokoro> | undefined} */
let kokoro;

async function loadKokoro() {
  WebAssembly.Memory = new Proxy(Memory, { construct: (_, [wanted]) => reserve(wanted) }); // it has no setting for that
  const runtime = await load(speech.voice, "runtime.js");
  const code = await read(speech.voice, "runtime.wasm");
  runtime.env.wasm.wasmBinary = code;
  runtime.env.wasm.numThreads = 1; // more would need headers that a static host does not send
  const model = await read(speech.voice, "model.onnx");
  const options = { enableCpuMemArena: false, enableMemPattern: false };
  const session = await runtime.InferenceSession.create(model, options);
  freeBuffer(model);
  freeBuffer(code);
  const tokenizer = JSON.parse(
    new TextDecoder().decode(await read(speech.voice, "tokenizer.json")),
  );
  /** @type {Map<string, number>} */
  const vocabulary = new Map(Object.entries(tokenizer.model.vocab));
  return { Tensor: runtime.Tensor, session, vocabulary };
}

/** A voice's file has a style of so many numbers for each length of line. */
const styleSize = 256;

/** @param {{voice: string, speed: number, phonemes: string}} request */
async function sound({ voice, speed, phonemes: signs }) {
  kokoro ??= loadKokoro();
  const { Tensor, session, vocabulary } = await kokoro;
  const tokens = [...signs].flatMap((sign) => vocabulary.get(sign) ?? []);
  const styles = new Float32Array((await read(speech.voice, `${voice}.bin`)).buffer);
  const at = Math.max(tokens.length - 1, 0) * styleSize;
  const { waveform } = await session.run({
    input_ids: new Tensor("int64", BigInt64Array.from([0, ...tokens, 0], BigInt), [
      1,
      tokens.length + 2,
    ]),
    style: new Tensor("float32", styles.slice(at, at + styleSize), [1, styleSize]),
    speed: new Tensor("float32", [speed], [1]),
  });
  /** @type {Float32Array} */
  const samples = waveform.data;
  return toPCM(samples.map((sample) => sample / 2)); // it can pass full scale, and is levelled later
}

/** @param {SpeechRequest} request */
function answer(request) {
  switch (request.do) {
    case "phonemes":
      return phonemes(request.language, request.clauses);
    case "reserve":
      return Boolean(reserve({ initial: 256, shared: true }));
    case "sound":
      return sound(request);
    case "espeak":
      return runEspeak(request.language, request.text, ["-s", request.speed, "-w"]);
  }
}

self.onmessage = async (
  /** @type {MessageEvent<ToSpeechWorker>} */ { data: { site, base, request } },
) => {
  speech ??= /** @type {site.Speech} */ (site.speech);
  files ??= new SiteFiles(base, site);
  try {
    self.postMessage({ value: await answer(request) });
  } catch (error) {
    self.postMessage({ why: String(error) });
  }
};
