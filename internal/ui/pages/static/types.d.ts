// The JSON that the server sends: see package session, and internal/ui/web/events.go.

interface Menus {
  tag: string;
  words?: Record<string, string>;
}

interface Choice {
  label: string;
  command: string;
  name?: string;
  sign?: string;
  small?: boolean;
  seat?: number;
  number?: number;
  role?: string;
  primary?: boolean;
  current?: boolean;
}

interface Row {
  kind: "buttons" | "switch" | "slider";
  label: string;
  value: string;
  role?: string;
  actions: Choice[];
}

interface Standing {
  name: string;
  games: number;
  wins: number;
  unknown: number;
}

interface Question {
  id: string;
  text: string;
  lead?: string[];
  detail?: string[];
  prompt?: string;
  marks?: { votes: number; points: string }[];
  rows?: Row[];
  standings?: Standing[];
  story?: string[];
  share?: string;
  choices?: Choice[];
  input?: { label: string; value?: string; action: string };
}

interface Player {
  name: string;
  alive: boolean;
  card: string | null;
  fate?: string;
  secret?: string;
  note?: string;
}

interface GameView {
  phase: string;
  players: Player[];
  winners?: string[];
}

interface RoleCard {
  id: string;
  name: string;
  about?: string;
  copies: number;
  unseen: number;
  left: string;
  explained: string;
}

interface Cue {
  kind: string;
  text?: string;
  sentence?: string;
  start: number;
  duration: number;
}

interface Show {
  id: number;
  outlet: string;
  position: number;
  paused: boolean;
  timeline: { duration: number; cues: Cue[] };
}

interface Track {
  id: number;
  key: string;
  position: number;
  paused: boolean;
  timed: boolean;
  call: number;
}

interface Frame {
  round: number;
  title: string;
  dark: boolean;
  language: string;
  menus: Menus;
  game: GameView | null;
  seats: { name: string; fate: string }[];
  roles: RoleCard[];
  show: Show | null;
  timer: { left: number; paused: boolean } | null;
  question: Question;
  moderator?: {
    controls: Choice[] | null;
    tools: Choice[];
    notices: string[] | null;
    trail: string[] | null;
    place: string;
    secretive: boolean;
    peeking: boolean;
    asking: string;
    stamp: { run: string; turn: number; moves: number };
    serial: number;
    speaker: boolean;
    track: Track | null;
    bed?: { key: string; until?: number };
    night?: string;
  };
  tableURL?: string;
  studio?: boolean;
  phone?: { needs: string[]; idle: boolean };
  /** Added by the page: when it came, in seconds of the wall clock. */
  received: number;
}

interface Tap {
  stamp?: object;
  command?: string;
  text?: string;
  back?: boolean;
  peek?: boolean;
  sheet?: string;
  trail?: string[];
  place?: string;
}

/** How a page reaches its host. Calls fail with a Refusal. */
interface Link {
  listen(onFrame: (frame: Frame) => void): void;
  tap(tap: Tap): Promise<Frame>;
  follow(report: { run: string; track: number; position: number; state: string }): Promise<Frame>;
  track(key: string, signal: AbortSignal): Promise<Blob>;
  studio(ask: object, audio?: Blob): Promise<any>;
  /** What only this kind of link can offer. */
  tool: { label: () => string; open(frame: Frame): Promise<void> };
}

// TypeScript has no library for the inside of an audio worklet.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
