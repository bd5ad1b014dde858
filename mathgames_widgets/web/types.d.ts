// What the parts of a board offer each other. What Python sends and takes is in protocol.d.ts.

import type { Download, Frame, GameScene, Message, Stamp, WorkCopy } from "./protocol.js";

export type Stamped<S> = S & Stamp;
export type Framed<S = GameScene> = S & Frame & Stamp;

export interface Reply {
  download?: Download | null;
  /** What went wrong in Python, in words that a child may be shown. */
  trouble?: string;
}

/** All that a board knows of its host. */
export interface Link<S> {
  scene(): S;
  /** Returns the function that unsubscribes. */
  subscribe(changed: () => void): () => void;
  send(message: Message & { turn: number }): Promise<Reply>;
  /** Asks for another language, for this screen alone. */
  speak?(code: string): void;
  /** What to say when a message gets no reply. */
  silence?(): string;
  /** Another board, if the host has its own way to fetch one. */
  board?(name: string): Promise<BoardModule>;
  /** Where the host can keep the work on a homework sheet. */
  store?(sheet: string): Store;
  /** Whether the work on a homework sheet may be gone from here by tomorrow. */
  forgetful?: boolean;
  /** A board offers itself as the place where the page should open. */
  offer?(start: HTMLElement, what: "game" | "lesson"): void;
}

export interface BoardModule {
  /** Returns the function that cleans up. */
  // biome-ignore lint/suspicious/noExplicitAny: each board has a scene of its own
  mount(element: HTMLElement, link: Link<any>): () => void;
  css: string;
}

export interface Store {
  /** That of whoever was here last comes first. */
  read(): string[];
  write(copy: WorkCopy): void;
}

/** What a panel offers to its felt. */
export interface PanelTools {
  send(message: Message): void;
  /** Do what the main button does. */
  confirm(): void;
  say(words: string): void;
  /** The child has changed what is laid out or typed. */
  touched(): void;
}

export type Pages = ReturnType<typeof import("./parts/pages.js").createPages>;

/** A game's own part of the board. */
export interface Felt<S> {
  element: HTMLElement;
  /** Stands beside the buttons. */
  entry?: HTMLElement;
  /** Stands with the notes. */
  aside?: HTMLElement;
  /** Lists whose pages are as long as there is room for. */
  lists?: Pages[];
  /** How to play by keyboard, for the rules. */
  keys: string;
  draw(scene: S, before: S | null): void;
  /** The `what` of a move that the board fills in. */
  what?(): string | string[] | undefined;
  /** Lays out again what `what` gave, when that was one text. */
  type?(text: string): void;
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
