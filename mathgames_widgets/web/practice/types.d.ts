// What classroom/practice/scene.py and play/puzzle.py send.

import type { Building } from "../math-maze/types.js";
import type { Rolled } from "../minus-plusus/types.js";
import type { Marks } from "../parts/number-line-types.js";
import type { Action, Scene, Sheet } from "../types.js";

export interface Question {
  rows: string[][];
  line: (Marks & { token: number | null }) | null;
  choices: string[];
  keypad: string | null;
}

export interface PuzzleScene extends Sheet {
  number: number;
  open: boolean;
  typed: string;
  misses: number;
  answer: Action;
  dice: Rolled | null;
  cards: Building | null;
  question: Question | null;
}

export interface PracticeScene extends Scene, PuzzleScene {
  marks: ("star" | "solved" | "skipped" | "now" | "")[];
  summary: { skill: string; score: string; share: number }[];
}
