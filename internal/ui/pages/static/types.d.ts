// The JSON that the server sends: see package session, and internal/ui/web/events.go.

interface Choice {
  label: string;
  command: string;
  more?: boolean;
  seat?: number;
  role?: string;
  primary?: boolean;
  current?: boolean;
}

interface Question {
  id: string;
  text: string;
  detail?: string[];
  choices?: Choice[];
  input?: { label: string; value?: string; more?: boolean };
}

interface Player {
  name: string;
  alive: boolean;
  card: string | null;
  fate?: string;
  secret?: string;
}

interface GameView {
  phase: string;
  players: Player[];
  winners?: string[];
  recap?: string[];
  dealt?: boolean;
}

interface RoleCard {
  id: string;
  name: string;
  about?: string;
  copies: number;
  unseen: number;
  ifBanished: string;
}

interface Cue {
  kind: string;
  text?: string;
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

interface Frame {
  round: number;
  title: string;
  dark: boolean;
  language: string;
  game: GameView | null;
  roles: RoleCard[];
  show: Show | null;
  timer: { left: number; paused: boolean } | null;
  question: Question;
  moderator?: {
    controls: Choice[] | null;
    tools: Choice[];
    notices: string[] | null;
    inMenu: boolean;
    peeking: boolean;
    asking: string;
    stamp: { run: string; turn: number; moves: number };
    serial: number;
    speaker: boolean;
  };
  server?: { ticket: string; tableURL: string };
  /** Added by the page: when it came, in seconds of performance.now(). */
  received: number;
}

interface Tap {
  command?: string;
  text?: string;
  back?: boolean;
  peek?: boolean;
}

interface BoothList {
  pack: string;
  language: string;
  takes: { name: string; words: string; recorded: boolean; needed: boolean }[];
}

// TypeScript has no library for the inside of an audio worklet.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
