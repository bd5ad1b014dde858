// What math_eclipse/line.py sends for a number line.

export interface Arc {
  from: number;
  to: number;
  label: string;
  says: string;
}

export interface Walk {
  from: number;
  hops: { to: number; count: number; rest: boolean }[];
  arcs: Arc[];
}

export interface Marks {
  low: number;
  high: number;
  arcs: Arc[];
  /** A jump to count out, hop by hop. */
  walk?: Walk | null;
  /** Where a wrong answer lay. */
  miss?: number | null;
}
