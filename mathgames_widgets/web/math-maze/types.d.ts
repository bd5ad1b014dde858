// What math_maze/building.py and scene.py send.

import type { Scene, Sheet } from "../types.js";

export interface Building {
  task: "look" | "create" | "solve" | "discard";
  cards: { face: string; text: string }[];
  results: { face: string; text: string }[];
  signs: string[];
  steps: string[];
  problem: { red: string; sign: string; turnable: boolean } | null;
  laid: string;
  at_fault: string[];
}

export interface BuilderSheet extends Sheet {
  builder: Building;
}

export interface MathMazeScene extends Scene {
  turns: number;
  table: {
    red: string;
    sign: string;
    word: string;
    green: string | null;
    red_first: boolean;
    answer: string | null;
  };
  builder: Building | null;
  others: { seat: number; cards: string[] }[];
  places: { seat: number; place: string; left: string }[];
}
