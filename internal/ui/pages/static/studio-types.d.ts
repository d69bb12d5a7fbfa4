// What internal/ui/studio sends and takes, and what the studio's screens share.

interface StudioRequest {
  menus?: string;
  do: string;
  draft?: string;
  take?: string;
  text?: string;
  extends?: string;
  role?: string;
  side?: string;
  banished?: string;
  part?: string;
  start?: number;
  end?: number;
  replace?: boolean;
}

type StudioFault = { text: string; fatal: boolean };
type StudioTake = {
  name: string;
  first: boolean;
  words: string;
  state: string;
  done: boolean;
  earlier: boolean;
  faults: StudioFault[] | null;
};
type StudioPart = { id: string; title: string; takes: StudioTake[] | null };
type StudioCut = {
  id: string;
  text: string;
  start: number;
  end: number;
  doubt?: "unsure" | "not-found";
};

interface StudioView {
  drafts: string[] | null;
  bases: string[] | null;
  draft: string;
  name: string;
  language: string;
  menus?: Menus;
  told: string[] | null;
  faults: StudioFault[] | null;
  parts: StudioPart[];
  roles: { id: string; name: string }[];
  sides: { value: string; label: string }[];
  effects: { value: string; label: string }[];
  oneOfMany: boolean;
  canVoice: boolean;
  howToRead: string;
  longest: number;
  longestClip: number;
  reading: { cuts: StudioCut[]; strays: StudioCut[] | null } | null;
  replacing: string[] | null;
}

/** Which screen is open. It outlives a reload. */
type StudioPlace = {
  draft?: string;
  take?: string;
  part?: string;
  cuts?: boolean;
  cut?: string;
  unfolded?: string;
};

interface Studio {
  button(label: string, onclick: () => unknown, className?: string): HTMLButtonElement;
  ask(request: StudioRequest): Promise<void>;
  go(place: StudioPlace): void;
  remember(change: StudioPlace): void;
  /** The buttons that record, or bring a file, for a request. */
  recorder(request: StudioRequest, longest: number): Node[];
  leave: (() => void) | undefined;
}
