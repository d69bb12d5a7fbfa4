// What the page's own modules share. The JSON that comes from Go is in generated.d.ts.

/** A frame from either kind of host. */
type Frame = web.Frame & Partial<phone.Frame>;

/** A tap, before the page has stamped it. */
type Tap = Partial<session.Tap>;

/** How far a phone is from playing with no signal. */
interface OfflineStatus {
  ready: boolean;
  fetching?: { done: number; size: number };
  /** What keeps it from being ready. "not-kept" is a browser with no cache or no service worker. */
  obstacle?: problem.Code | "not-kept";
}

/** What a link has to tell the page. */
interface LinkListener {
  frame(frame: Frame): void;
  /** About the link itself. It stays until it is replaced, or cleared with "". */
  notice(text: string): void;
  problem(error: unknown): void;
  offline(status: OfflineStatus): void;
}

/** How a page reaches its host. Calls fail with a Refusal. */
interface Link {
  listen(listener: LinkListener): void;
  tap(tap: Tap): Promise<Frame>;
  report(report: session.Report): Promise<Frame>;
  recordName(player: string, file: Blob): Promise<Frame>;
  track(key: string, signal: AbortSignal): Promise<Blob>;
  picture(key: string): Promise<Blob>;
  /** Gives the studio's JSON, or a Blob. */
  studio(tap: object, audio?: Blob): Promise<any>;
  /** Where the speech engine has to be fetched. A computer has its own. */
  speech?: () => Promise<SpeechEngine>;
  /** What only this kind of link can offer. */
  tool: { label: () => string; open(frame: Frame, openStudio: () => Promise<void>): Promise<void> };
}

/** The engine of a site, as the studio sees it. */
interface SpeechEngine {
  /** Asks before it fetches anything. Gives whether the engine is here now. */
  obtain(): Promise<boolean>;
  /** Ends the worker, and with it any line that is being spoken. */
  stop(): void;
  /** Whether the page died while it last spoke. It says so once. */
  takeNewsOfKill(): boolean;
  isStored(): Promise<boolean>;
  offerRemoval(): Promise<void>;
}

/** What the sound of this page is doing. It may be ahead of what the host has heard. */
type Hearing = "nothing" | "coming" | "playing" | "paused" | "needs-tap";

/** What a person can do on a screen. */
interface Actions {
  choose(choice: menu.Choice): void;
  answer(text: string): void;
  back(): void;
  peek(): void;
  hear(): void;
  /** All of them, or the one with an id. */
  showRoles(only?: string): void;
  openLinkTool(): void;
  openStudio(): void;
  openCheck(): void;
  downloadNight(): void;
  saveSpreadsheet(file: menu.File): void;
  shareResult(result: menu.Result): void;
  toggleVibration(): void;
  allowVibration(): void;
  /** Starts or stops recording a player's name. */
  recordName(player: string): void;
  /** Keeps what is in the question's field. */
  type(text: string): void;
}

/** All that a screen is drawn from. */
interface View {
  frame: Frame;
  /** Seconds since the frame came. */
  age: number;
  /** How far the show has got, in seconds. */
  position: number;
  hearing: Hearing;
  /** What is in the question's field, once somebody has changed it. */
  typed: string | undefined;
  /** The microphone's level in decibels, while a name is being recorded. */
  recordingLevel: number | undefined;
  problem: string;
  offline: OfflineStatus | undefined;
  linkTool: string;
  actions: Actions;
}

// TypeScript has no library for the inside of an audio worklet.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
