// What math_eclipse/scene.py adds to a scene, and what experiment.py sends.

import type { Arc, Walk } from "../parts/number-line-types.js";
import type { Action, Scene } from "../types.js";

export interface Mat {
  deck: number;
  wins: number;
  losses: number;
  /** Each step's dice, by their sides; null for a die with faces of its own. */
  card: { face: string; steps: (number | null)[][]; says: string } | null;
  dice: { face: string; pips: boolean }[][];
  token: number;
  arcs: Arc[];
  walk: Walk | null;
  miss: number | null;
  stamp: string;
}

export interface Branch {
  label: string;
  side: number | null;
  chance: string;
  working: string;
  share: number;
  branches: Branch[];
}

export interface EclipseScene extends Scene {
  phase: "flip" | "place" | "roll" | "land" | "judge" | "over";
  mover: number | null;
  /** A hint leaves the token where the child put it. */
  hinting: boolean;
  tries: number;
  /** Whether anyone moves their own token. */
  guided: boolean;
  low: number;
  high: number;
  mats: Mat[];
  verdicts: (Action & { seat: number | null; wrong: boolean })[];
  odds: { title: string; branches: Branch[]; text: string } | null;
  results: { seat: number; text: string; right: number; of: number }[];
}

export interface Chart {
  title: string;
  cards: number[];
  deck: { number: number; face: string }[];
  batches: { duels: number; label: string }[];
  lines: string[];
  notice: string;
  /** Duels so far, and the share of them won. */
  trail: [number, number][];
  exact: number | null;
}
