// What passes between the page, its worker and cmd/phone. See also internal/site.

interface Site {
  version: string;
  engine: string;
  core: string[];
  catalogue: {
    music: string[];
    bundles: Record<string, string[]>;
    published: Record<string, { file: string }>;
  };
  files: Record<string, { size: number; sha256: string }>;
}

interface Status {
  offline: boolean;
  fetching?: { done: number; size: number };
  why?: string;
}

/** One of the calls in cmd/phone/calls.go. */
type Call = (name: string, arg?: unknown, signal?: AbortSignal, parts?: BlobPart[]) => Promise<any>;

type ToWorker =
  | { site: Site; base: string }
  | { served: boolean }
  | { online: true }
  | { cancel: number }
  | { id: number; name: string; arg: unknown };

type FromWorker =
  | { frame: Frame }
  | { status: Status }
  | { failed: string }
  | { updated: true }
  | { id: number; part: BlobPart }
  | { id: number; value?: unknown; error?: { message: string; stale?: boolean } };

/** What Go finds as the global "browser". */
interface Browser {
  catalogue: string;
  storage: {
    get(path: string): Promise<{ data: Uint8Array; modified: number } | undefined>;
    put(path: string, data: Uint8Array): Promise<unknown>;
    remove(path: string): Promise<unknown>;
    list(folder: string): Promise<unknown[]>;
    /** Gives the function that lets go. */
    lock(path: string): Promise<() => void>;
  };
  read(file: string): Promise<Uint8Array>;
  keep(files: string[]): Promise<void>;
  show(frame: Frame): void;
  breathe(): Promise<unknown>;
  started(answer: (name: string, arg: unknown) => Promise<unknown>): void;
  failed(why: string): void;
}

/** From Go's own wasm_exec.js, which the site's builder adds. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
