// What Python sends. The shapes come from scene.py, stage.py and screen.py in play/.

export interface Model {
  get<T>(trait: string): T;
  set(trait: string, value: unknown): void;
  save_changes(): void;
  send(message: object): void;
  /** In JupyterLab and Notebook it knows the notebook that the widget is in. */
  widget_manager?: {
    context?: {
      model?: { getMetadata(key: string): unknown; setMetadata(key: string, value: unknown): void };
    };
  };
  on(event: string, listener: (message: never) => void): void;
}

export interface Mount {
  model: Model;
  el: HTMLElement;
}

export interface Line {
  pieces: [string, string, string];
  why: string;
  gives: string;
}

export interface Note {
  tone: "good" | "nearly" | "plain" | "hint";
  text: string;
  lines: Line[];
  stepped: boolean;
  beside?: { columns: { title: string; lines: Line[] }[]; parting: number };
}

export interface Action {
  label: string;
  main: boolean;
  fill: boolean;
  send: object;
}

export interface Player {
  name: string;
  bot: string | null;
}

export interface Form {
  players: Player[];
  fewest: number;
  most: number;
  names: string[];
  levels: Record<string, string>;
  choices: {
    option: string;
    label: string;
    chosen: unknown;
    values: { value: unknown; label: string }[];
  }[];
}

/** What any panel draws. */
export interface Sheet {
  turn: number;
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  notice: string;
  refusals: number;
}

/** What a whole game's board draws. */
export interface Scene extends Sheet {
  title: string;
  badge: string;
  rules: string[];
  players: (Player & { colour: string })[];
  seats: { score: string; share: number | null; status: string; active: boolean }[];
  over: boolean;
  lifelong: boolean;
  undos: number;
  can_undo: boolean;
  wake_in: number | null;
  clock: { left: number; seconds: number } | null;
  warning: string;
  curtain: boolean;
  choosing: boolean;
  form: Form;
}

/** What the frame offers to a game's own part of the board. */
export interface Host {
  model: Model;
  act(action: Action): void;
  /** Do what the main button does. */
  confirm(): void;
  say(words: string): void;
  /** The child has moved a piece. */
  touched(): void;
}

/** A game's own part of the board. */
export interface Felt<S extends Sheet> {
  element: HTMLElement;
  /** Stands beside the buttons. */
  entry?: HTMLElement;
  /** How to play by keyboard, for the rules. */
  keys: string;
  draw(scene: S, before: S | null): void;
  /** The `what` of a move that the board fills in. */
  what?(): unknown;
  /** Whether someone is laying out, so that bots should wait. */
  busy?(): boolean;
  /** Where a keyboard player should be, if not on the main button. */
  home?(): HTMLElement | null;
  /** Sentences on the felt that are read aloud with the prompt. */
  words?(scene: S): string[];
  key?(event: KeyboardEvent): void;
}

export interface Piece {
  key: string;
  face: string;
  /** Typed, but not on the table. */
  ghost?: boolean;
  kind?: string;
  /** How it is typed, if not as its face. */
  text?: string;
}
