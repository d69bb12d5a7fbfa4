// What passes between the page, its worker and cmd/phone.

/** One version of the static site. */
type Site = site.Manifest;

type ToWorker =
  | { type: "start"; site: Site; base: string }
  | { type: "service-worker"; registered: boolean }
  | { type: "spoken"; spoken: Spoken }
  | { type: "retry" }
  | { type: "released" }
  | { type: "click" }
  | { type: "ping" }
  | { type: "call"; id: number; name: string; arg: unknown }
  | { type: "cancel"; id: number };

/** What cmd/phone/speech.go asks of the speech engine. The page asks "reserve", before it fetches that. */
type SpeechRequest =
  | { do: "reserve" }
  | { do: "phonemes"; language: string; clauses: string[] }
  | { do: "sound"; voice: string; speed: number; phonemes: string }
  | { do: "espeak"; language: string; text: string; speed: string };

type ToSpeechWorker = { site: Site; base: string; request: SpeechRequest };

/** The engine's answer, or why there is none. */
type Spoken = { value?: unknown; why?: string };

/** Why there is no host any more. */
interface Stoppage {
  /** "too-old" is said of the browser, and "silent" of a worker that answered no ping. */
  code: problem.Code | "too-old" | "silent";
  /** Where the code does not say. */
  why?: string;
  /** The worker lacks a file and goes on trying for it. It will say "fetched". */
  isFetching?: boolean;
}

/** What the worker says unasked. */
type WorkerNews =
  | { type: "frame"; frame: Frame }
  | { type: "offline"; status: OfflineStatus }
  | { type: "wait"; seconds: number | undefined } // until a first night can play
  | { type: "register" }
  | { type: "speak"; request: SpeechRequest }
  | { type: "updated" };

type FromWorker =
  | WorkerNews
  | { type: "loaded"; lock?: string }
  | { type: "pong" }
  | { type: "stopped"; stoppage: Stoppage }
  | { type: "fetched" }
  | { type: "part"; id: number; part: BlobPart }
  | { type: "answer"; id: number; value: unknown }
  | { type: "refusal"; id: number; refusal: web.Failure };

/** Answers one of the calls in cmd/phone/calls.go. It fails with a web.Failure. */
type Host = (name: string, arg: unknown) => Promise<any>;

/** What Go finds as the global "browser". Its promises fail with a Failure, whose code Go reads. */
interface Browser {
  catalogue: string;
  storage: {
    get(path: string): Promise<{ data: Uint8Array; modified: number } | undefined>;
    put(path: string, data: Uint8Array): Promise<unknown>;
    /** Gives false if there is a file there already. */
    create(path: string): Promise<boolean>;
    move(from: string, to: string): Promise<"moved" | "taken" | "missing">;
    remove(path: string): Promise<unknown>;
    removeAll(folder: string): Promise<unknown>;
    list(folder: string): Promise<unknown[]>;
    isEmpty(): Promise<boolean>;
    /** Gives the function that lets go. */
    lock(path: string): Promise<() => void>;
  };
  read(file: string): Promise<Uint8Array>;
  keep(files: string[]): Promise<void>;
  has(files: string[]): Promise<boolean>;
  show(frame: Frame): void;
  speak(request: SpeechRequest): Promise<unknown>;
  takeMessages(): Promise<unknown>;
  readBlob(blob: Blob, start: number, into: Uint8Array): Promise<number>;
  started(host: Host): void;
  failed(failure: web.Failure): void;
}

/** From Go's own wasm_exec.js, which the site's builder adds. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
