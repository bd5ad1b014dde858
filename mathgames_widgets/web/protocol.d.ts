// biome-ignore-all format: `python run.py types` writes this file from the Python.

export type Message =
  | { do: "again" }
  | { do: "ask"; about: "forwards" | "backwards" }
  | { do: "ask"; about: "summary" | "map" }
  | { do: "ask"; about: string | number }
  | { do: "back" }
  | { do: "begin" }
  | { do: "bring"; name: string; data: string }
  | { do: "call"; what: string }
  | { do: "change"; section: string; field: string; value?: string | number | boolean | null; watched?: boolean }
  | { do: "check"; what: string }
  | { do: "choose" }
  | { do: "choose"; name: string }
  | { do: "claim"; mine: boolean }
  | { do: "clear" }
  | { do: "close" }
  | { do: "done"; what: string[] }
  | { do: "example"; game: string }
  | { do: "explain"; place: number }
  | { do: "finish" }
  | { do: "follow"; press: "check" | "show" | "smaller" | "like" | "another" | "next" | "close"; what?: string }
  | { do: "found"; works: string[]; receipt: number }
  | { do: "go"; to: number }
  | { do: "go_on"; file?: string }
  | { do: "hint"; what: string }
  | { do: "how"; about: string; kept: boolean; first: string[] }
  | { do: "in_review"; said: unknown }
  | { do: "lay"; turn: number; text: string }
  | { do: "leave" }
  | { do: "leave_table"; key: string }
  | { do: "longer" }
  | { do: "look" }
  | { do: "move"; by: number | string; kind: string; what?: unknown }
  | { do: "move"; kind: "answer" | "hint" | "start_again" | "skip" | "mark"; what?: string | null }
  | { do: "name"; what: string; respell?: boolean }
  | { do: "new_game" }
  | { do: "no_clock" }
  | { do: "on_board"; key: string; said: unknown }
  | { do: "onward" }
  | { do: "open"; place: number }
  | { do: "other_games" }
  | { do: "pick"; option: string; value: number }
  | { do: "pick"; option: string; value: string | number | boolean | null }
  | { do: "practise"; skill: string }
  | { do: "put"; value: number }
  | { do: "reveal"; which: "next" | "previous" | "shorter" }
  | { do: "review" }
  | { do: "review_board" }
  | { do: "review_for"; name: string }
  | { do: "roll" }
  | { do: "run"; duels: number }
  | { do: "show_missed"; every?: boolean }
  | { do: "start"; card: number; other: number }
  | { do: "start"; options: Record<string, unknown> }
  | { do: "start"; players: ({ name: string; bot: string | null })[]; options: Record<string, unknown> }
  | { do: "start_again" }
  | { do: "step"; turns: number }
  | { do: "stop_job" }
  | { do: "try_again"; card: number }
  | { do: "trying"; teacher: boolean }
  | { do: "turn_to"; key: string; step: number }
  | { do: "undo" }
  | { do: "unfold"; key: string }
  | { do: "upload"; name: string; data: string }
  | { do: "upload"; section: string; field: string; name: string; data: string; watched?: boolean }
  | { do: "wait" }
  | { do: "wake"; busy?: boolean };

export interface Action {
  label: string;
  main: boolean;
  grave: boolean;
  fill: boolean;
  send: Message;
}

export interface Arc {
  from: number;
  to: number;
  label: string;
  says: string;
}

export interface Beside {
  columns: Column[];
  parting: number;
}

export interface Branch {
  label: string;
  side: number | null;
  chance: string;
  working: string;
  share: number;
  branches: Branch[];
}

export interface BrowserKeeping {
  sheet: string;
  receipt: number | null;
  paused: boolean;
}

export interface BuilderScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
  title: string;
  warning: string;
  builder: CardPieces;
  target: string;
}

export interface Buzzer {
  label: string;
  main: boolean;
  grave: boolean;
  fill: boolean;
  send: Message;
  seat: number;
  key: string;
  live: boolean;
}

export interface CardFace {
  face: string;
  steps: ((number | null)[])[];
  says: string;
}

export interface CardPiece {
  face: string;
  text: string;
}

export interface CardPieces {
  task: "look" | "create" | "solve" | "discard";
  cards: CardPiece[];
  results: CardPiece[];
  signs: string[];
  steps: string[];
  problem: RedCard | null;
  laid: string;
  fractional: boolean;
  at_fault: string[];
}

export interface ChallengeScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  title: string;
  badge: string;
  rules: string[];
  game: string;
  choosing: boolean;
  steered: boolean;
  tabs: Labelled[];
  choices: Choice[];
  pieces: Group[];
  laid: Group[];
  line: DuelLine | null;
  round: number;
  building: Pieces;
  clock: Clock | null;
  wake_in: number | null;
  tally: TallyScene | null;
}

export interface ChartRow {
  label: string;
  share: number;
  says: string;
  right: boolean;
  exact: number | null;
}

export interface Choice {
  option: string;
  label: string;
  values: Labelled[];
  chosen: string | number | boolean | null;
}

export interface ClassChart {
  title: string;
  tip: string;
  rows: ChartRow[];
}

export interface Clock {
  left: number;
  seconds: number;
}

export interface ColouredPlayer {
  name: string;
  stored: string;
  bot: string | null;
  colour: string;
}

export interface Column {
  title: string;
  lines: Line[];
}

export interface DicePieces {
  faces: string[];
  relation: string;
  turned: string;
  rail: Rail | null;
}

export interface DiceScene {
  faces: string[];
  pips: boolean[];
  throws: number;
}

export interface DieFace {
  face: string;
  pips: boolean;
  now: boolean;
}

export interface Done {
  seat: number;
  text: string;
  right: boolean | null;
}

export interface DoorScene {
  asks: "code" | "name" | "nothing";
  says: string;
  names: string[];
  ended: boolean;
}

export interface Download {
  file: string;
  data: string;
}

export interface DuelLine {
  low: number;
  high: number;
  arcs: Arc[];
  walk?: Walk | null;
  miss?: number | null;
  cut?: LineCut;
  flags?: Flag[];
  tokens: Token[];
}

export interface ExperimentScene {
  title: string;
  cards: number[];
  deck: Labelled[];
  batches: Action[];
  lines: string[];
  trail: [number, number][];
  exact: number | null;
}

export interface FieldScene {
  key: string;
  kind: "text" | "number" | "cell" | "lines" | "choice" | "tick" | "file" | "files" | "table" | "button" | "main" | "tab" | "words" | "link" | "pupil";
  label: string;
  value: string | number | boolean | TableScene | null;
  options: string[];
}

export interface Flag {
  at: number;
  name: string;
  number: string;
  colour: string;
}

export interface FormScene {
  title: string;
  sections: SectionScene[];
  said: string[];
  progress: JobProgress | null;
  page: string;
  brought: boolean;
  beside: boolean;
  most_bytes: number;
  busy: boolean;
  stoppable: boolean;
}

export interface Frame {
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
  title: string;
  players: ColouredPlayer[];
  can_undo: boolean | null;
  undos: number;
  wake_in: number | null;
  clock: Clock | null;
  warning: string;
  curtain: boolean;
  choosing: boolean;
  form: NewGame | null;
  review: Record<string, unknown> | null;
}

export interface FrontScene {
  address: string;
  code: string;
  count: string;
  timer: string;
  lobby: Lobby | null;
  charts: ClassChart[];
}

export interface GameOnOffer {
  name: string;
  about: string;
  send: Message;
}

export interface GameScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  badge: string;
  rules: string[];
  seats: Seat[];
  over: boolean;
}

export interface Group {
  kind: "die" | "pips" | "card" | "sign" | "number";
  faces: string[];
  label: string;
  colour: string;
}

export interface Heading {
  title: string;
  badge: string;
  rules: string[];
}

export interface HomeworkScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
  number: number;
  open: boolean;
  typed: string;
  misses: number;
  answer: Action;
  pieces: Pieces;
  title: string;
  badge: string;
  marks: ("right" | "missed" | "saved" | "")[];
  finished: boolean;
  warning: string;
  copy: WorkCopy | null;
  keeping: BrowserKeeping;
}

export interface Hop {
  to: number;
  count: number;
  rest: boolean;
}

export interface HowScene {
  number: number;
  heading: string;
  title: string;
  picture: string;
  lines: string[];
  asked: string;
  says: string;
  reply: string;
  missed: boolean;
  keypad: string | null;
  tools: Action[];
  actions: Action[];
  speech: string;
}

export interface JobProgress {
  label: string;
  done: number;
  of: number;
}

export interface Labelled {
  value: string | number | boolean | null;
  label: string;
}

export interface Laid {
  seat: number;
  text: string;
  points: number;
}

export interface Landings {
  seat: number;
  text: string;
  right: number;
  of: number;
}

export interface LanguageScene {
  code: string;
  direction: string;
  signs: Record<string, string>;
  controls: Record<string, string>;
  offered: Record<string, string>;
}

export interface Lead {
  about: string;
  kept: boolean;
  first: string[];
}

export interface Line {
  pieces: [string, string, string];
  why: string;
  gives: string;
  how: Lead | null;
}

export interface LineCut {
  parts: number;
  style: "decimal" | "fraction" | "mixed";
  point: string;
}

export interface LineMarks {
  low: number;
  high: number;
  arcs: Arc[];
  walk?: Walk | null;
  miss?: number | null;
  cut?: LineCut;
  flags?: Flag[];
}

export interface LineScene {
  low: number;
  high: number;
  arcs: Arc[];
  walk?: Walk | null;
  miss?: number | null;
  cut?: LineCut;
  flags?: Flag[];
  value: number | null;
  written: string;
  confirm: boolean;
  speech: string;
}

export interface LiveScreen {
  where: string;
  items: ScreenItem[];
  actions: Action[];
  title: string;
  name: string;
  says: string;
  front: FrontScene | null;
}

export interface Lobby {
  says: string;
  qr: string;
  names: string[];
}

export interface MathEclipseScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  badge: string;
  rules: string[];
  seats: Seat[];
  over: boolean;
  phase: "shuffling" | "flip" | "place" | "roll" | "rolling" | "choose" | "land" | "judge" | "over";
  mover: number | null;
  tries: number;
  hinting: boolean;
  guided: boolean;
  low: number;
  high: number;
  mats: OnAMat[];
  verdicts: WinnerButton[];
  signs: Action[];
  odds: OddsTree | null;
  results: Landings[];
}

export interface MathMazeScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  badge: string;
  rules: string[];
  seats: Seat[];
  over: boolean;
  turns: number;
  table: OnTheTable;
  builder: CardPieces | null;
  others: OpenHand[];
  places: Placing[];
}

export interface MinusPlususScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  badge: string;
  rules: string[];
  seats: Seat[];
  over: boolean;
  phase: "ready" | "rolling" | "searching" | "entering" | "over";
  dive_in: boolean;
  round: number;
  dice: DicePieces;
  builder: number | null;
  found: Laid[];
  buzzers: Buzzer[];
  rounds: RoundResult[];
}

export interface NewGame {
  label: string;
  players: ColouredPlayer[];
  fewest: number;
  most: number;
  names: Record<string, string>;
  known: string[];
  levels: Record<string, string>;
  choices: Choice[];
}

export interface Note {
  tone: "good" | "nearly" | "plain" | "hint";
  text: string;
  lines: Line[];
  stepped: boolean;
  beside: Beside | null;
  how: Lead | null;
}

export interface OddsTree {
  title: string;
  branches: Branch[];
  text: string;
}

export interface OnAMat {
  deck: number;
  wins: number;
  losses: number;
  card: CardFace | null;
  dice: DieFace[][];
  sum: string;
  token: number;
  arcs: Arc[];
  walk: Walk | null;
  miss: number | null;
  stamp: string;
}

export interface OnTheTable {
  red: string;
  sign: string;
  word: string;
  green: string | null;
  red_first: boolean;
  answer: string | null;
}

export interface OnTheWall {
  place: number;
  text: string;
  found: boolean;
  marked: boolean;
}

export interface OpenHand {
  seat: number;
  cards: string[];
}

export interface Panel {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
}

export interface Pick {
  action: Action;
  shown: string;
  detail: string;
}

export interface Pieces {
  dice?: DicePieces;
  cards?: CardPieces;
  question?: QuestionPieces;
}

export interface Placing {
  seat: number;
  place: string;
  left: string;
}

export interface PracticeScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
  number: number;
  open: boolean;
  typed: string;
  misses: number;
  answer: Action;
  pieces: Pieces;
  badge: string;
  rules: string[];
  seats: Seat[];
  over: boolean;
  title: string;
  players: ColouredPlayer[];
  can_undo: boolean | null;
  undos: number;
  wake_in: number | null;
  clock: Clock | null;
  warning: string;
  curtain: boolean;
  choosing: boolean;
  form: NewGame | null;
  review: Record<string, unknown> | null;
  marks: ("star" | "solved" | "skipped" | "now" | "")[];
  summary: SkillRow[];
  map: SkillMap | null;
}

export interface PuzzleScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
  number: number;
  open: boolean;
  typed: string;
  misses: number;
  answer: Action;
  pieces: Pieces;
}

export interface QuestionPieces {
  rows: string[][];
  line: TokenLine | null;
  choices: Labelled[];
  keypad: string | null;
}

export interface QuizScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
  number: number;
  open: boolean;
  typed: string;
  misses: number;
  answer: Action;
  pieces: Pieces;
  title: string;
  leads: boolean;
  progress: string;
  warning: string;
  sam: string[];
  scales: string;
  faces: string;
  why: string;
}

export interface Rail {
  text: string;
  tone: "good" | "nearly" | "plain";
  at_fault: number[];
}

export interface RealTableScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  title: string;
  badge: string;
  rules: string[];
  game: string;
  choosing: boolean;
  steered: boolean;
  tabs: Labelled[];
  choices: Choice[];
  pieces: Group[];
  laid: Group[];
  line: DuelLine | null;
  slots: Slot[];
  clearings: number;
}

export interface RedCard {
  red: string;
  sign: string;
  turnable: boolean;
  keys: string;
}

export interface ReplayScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  title: string;
  badge: string;
  rules: string[];
  game: string;
  choosing: boolean;
  steered: boolean;
  tabs: Labelled[];
  choices: Choice[];
  pieces: Group[];
  laid: Group[];
  line: DuelLine | null;
  players: ColouredPlayer[];
  seats: Seat[];
  deeds: Done[];
  games: GameOnOffer[];
  most_bytes: number;
}

export interface ReviewCard {
  topic: "best" | "missed" | "slips" | "luck" | "own" | "played";
  title: string;
  says: string;
  maths: string[];
  pieces: Group | null;
  tallies: ReviewTally[];
  stars: number;
  action: Action | null;
}

export interface ReviewScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
  number: number;
  open: boolean;
  typed: string;
  misses: number;
  answer: Action;
  pieces: Pieces;
  title: string;
  badge: string;
  reviewers: Reviewer[];
  cards: ReviewCard[];
  trying: boolean;
}

export interface ReviewTally {
  label: string;
  count: string;
  share: number;
}

export interface Reviewer {
  colour: string;
  action: Action;
}

export interface RoundResult {
  round: number | null;
  call: Laid | null;
  ask: Action | null;
}

export interface ScreenItem {
  key?: string;
  board?: string;
  scene?: Record<string, unknown>;
  inert?: boolean;
  prose?: string;
  still?: string;
  press?: Action;
}

export interface Seat {
  score: string;
  share: number | null;
  status: string;
  active: boolean;
}

export interface SectionScene {
  key: string;
  heading: string;
  fields: FieldScene[];
}

export interface SkillMap {
  strands: StrandRow[];
  key: Record<string, string>;
}

export interface SkillRow {
  skill: string;
  score: string;
  share: number;
}

export interface Slot {
  kind: "die" | "pips" | "card" | "sign" | "number";
  faces: string[];
  label: string;
  colour: string;
  most: number;
}

export interface Stamp {
  turn: number;
  notice: string;
  refusals: number;
  size: string;
  language: LanguageScene;
  how: HowScene | null;
}

export interface StationScene {
  where: string;
  items: ScreenItem[];
  actions: Action[];
}

export interface StepsScene {
  lines: Line[];
  step: number;
  unreadable: string;
}

export interface StrandRow {
  title: string;
  tiles: Tile[];
}

export interface TableColumn {
  number: number;
  pressed: boolean;
}

export interface TableRow {
  cells: string[];
  ticked: boolean;
}

export interface TableScene {
  columns: TableColumn[];
  rows: TableRow[];
}

export interface TallyScene {
  text: string;
  share: number;
  taken: number;
  wall: OnTheWall[];
}

export interface Tile {
  title: string;
  like: string;
  standing: "unknown" | "not_yet" | "nearly" | "secure";
  press: Action;
}

export interface Token {
  at: number;
  name: string;
  colour: string;
}

export interface TokenLine {
  low: number;
  high: number;
  arcs: Arc[];
  walk?: Walk | null;
  miss?: number | null;
  cut?: LineCut;
  flags?: Flag[];
  token: number | null;
}

export interface ToolScene {
  prompt: string;
  tip: string;
  speech: string;
  notes: Note[];
  actions: Action[];
  title: string;
  badge: string;
  rules: string[];
  game: string;
  choosing: boolean;
  steered: boolean;
  tabs: Labelled[];
  choices: Choice[];
  pieces: Group[];
  laid: Group[];
  line: DuelLine | null;
}

export interface Walk {
  from: number;
  hops: Hop[];
  arcs: Arc[];
}

export interface WhoIsHere {
  prompt: string;
  tip: string;
  picks: Pick[];
  box: boolean;
  actions: Action[];
}

export interface Whose {
  pupil: string;
  switches: Action[];
  asking: WhoIsHere | null;
  laid_out: string | null;
}

export interface WinnerButton {
  label: string;
  main: boolean;
  grave: boolean;
  fill: boolean;
  send: Message;
  seat: number | null;
  wrong: boolean;
}

export interface WorkCopy {
  key: string;
  file: string;
  text: string;
}
