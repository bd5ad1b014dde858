// What classroom/homework/desk.py and scene.py send.

import type { PuzzleScene } from "../practice/types.js";

/** A pupil's work, as the text of its answers file. */
export interface Copy {
  key: string;
  file: string;
  text: string;
}

export interface HomeworkScene extends PuzzleScene {
  title: string;
  badge: string;
  /** Whether the sheet is one pupil's, and not the one for all. */
  own: boolean;
  name: string;
  left: string;
  names: string[];
  marks: ("right" | "missed" | "saved" | "")[];
  finished: boolean;
  warning: string;
  copy: Copy | null;
  keeping: { sheet: string; receipt: number | null; paused: boolean; alone: boolean };
}

export interface Store {
  /** That of whoever was here last comes first. */
  read(): string[];
  write(copy: Copy): void;
}

// What classroom/forms/form.py sends.

export interface Field {
  kind:
    | "text"
    | "number"
    | "lines"
    | "choice"
    | "tick"
    | "file"
    | "files"
    | "button"
    | "main"
    | "words";
  label: string;
  value: string | number | boolean | null;
  options: string[];
}

export interface FormScene {
  title: string;
  sections: { heading: string; fields: Field[] }[];
  said: string[];
  failed: boolean;
  progress: { label: string; done: number; of: number } | null;
  page: string;
  most_bytes: number;
}
