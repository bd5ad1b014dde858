// What minus_plusus/scene.py adds to a scene.

import type { Action, Scene } from "../types.js";

export interface Rolled {
  faces: string[];
  relation: string;
  turned: string;
  rail: { text: string; at_fault: number[]; tone: string } | null;
}

export interface Call {
  seat: number;
  text: string;
  points: number;
}

export interface MinusPlususScene extends Scene {
  phase: "ready" | "searching" | "entering" | "over";
  dive_in: boolean;
  round: number;
  dice: Rolled;
  builder: number | null;
  found: Call[];
  buzzers: (Action & { seat: number; key: string; live: boolean })[];
  rounds: { round: number | null; call: Call | null; ask: Action | null }[];
}
