// What classroom/front and play/position.py send.

import type { Building } from "../math-maze/types.js";
import type { Rolled } from "../minus-plusus/types.js";
import type { Marks } from "../parts/number-line-types.js";
import type { Form, Scene, Sheet } from "../types.js";

export interface Group {
  kind: "die" | "pips" | "card" | "sign" | "number";
  faces: string[];
  label: string;
  colour: string;
}

export interface Slot extends Group {
  most: number;
}

export interface EaselScene extends Sheet {
  title: string;
  badge: string;
  rules: string[];
  game: string;
  choosing: boolean;
  tabs: { game: string; label: string }[];
  choices: Form["choices"];
  pieces: Group[];
  laid: Group[];
  line: (Marks & { tokens: { at: number; name: string; colour: string }[] }) | null;
}

export interface TableScene extends EaselScene {
  slots: Slot[];
  clearings: number;
}

export interface Tally {
  text: string;
  share: number;
  taken: number;
  wall: { place: number; text: string; found: boolean; marked: boolean }[];
}

export interface ChallengeScene extends EaselScene, Pick<Scene, "clock" | "wake_in"> {
  round: number;
  dice: Rolled | null;
  cards: Building | null;
  tally: Tally | null;
}

export interface ReplayScene extends EaselScene, Pick<Scene, "players" | "seats"> {
  deeds: { seat: number; text: string; right: boolean | null }[];
  shelf: { name: string; about: string; send: object }[];
  most_bytes: number;
}
