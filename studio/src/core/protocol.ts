// The calls that the core answers. `src/tools/studio/` has their other side.

/** Texts by path. A map is never changed, so it can stand for a project at one moment. */
export type Files = ReadonlyMap<string, string>;
export type Texts = Record<string, string>;
export type Point = [x: number, y: number];
export type Side = "north" | "east" | "south" | "west";
export type Edge = [Point, Side];
/** For each round with a decision, each seat's program. */
export type Rounds = string[][];
export type Pairs = [name: string, value: string][];
export type FileKind = "rules" | "board" | "scenario" | "snapshot" | "broken" | "other";
export type Template = "board" | "variant" | "scenario" | "rules";

export interface Place {
  file: string;
  line: number;
}

export interface Problem {
  message: string;
  hints: string[];
  place: Place | null;
}

/** Which game of a project is on show. What is left out comes from the rest. */
export interface Selection {
  rules?: string | null;
  board?: string | null;
  scenario?: string | null;
  seed?: number | null;
}

export interface Parameter {
  name: string;
  holds: "number" | "flag" | "cell" | "direction";
  value: string;
  written: string;
}

export interface Description {
  name: string;
  about: string;
  boardName: string | null;
  boardAbout: string | null;
  /** The rule set, and then those that it extends. */
  rules: string[];
  board: string | null;
  level: number;
  levels: (string | null)[];
  seats: number;
  seed: number;
  parameters: Parameter[];
}

export interface Figure {
  viewBox: string;
  /** SVG in which the core has escaped users' words. */
  drawing: string;
  legend: [drawing: string, meaning: string][];
  geometry: { columns: number; rows: Point[]; step: number; outline: Point[] };
}

export interface Sitting {
  selection: Selection;
  /** `null` for the scenario's own moves. */
  rounds: Rounds | null;
  bots: Record<number, string>;
  programs: Record<number, string>;
}

export interface Move {
  text: string;
  action: string;
  cells: Point[];
}

export interface Offer {
  seat: number;
  registers: number;
  legal: Move[];
  actions: string[];
  deck: boolean;
  numbers: number[];
  locked: string[];
  questions: { name: string; answers: string[] }[];
  keys: [key: string, action: string][];
}

export interface Hint {
  moves: string[];
  numbers: number[];
  answers: Pairs;
}

export interface Look {
  rounds: Rounds;
  undoTo: number | null;
  refusal: string | null;
  turns: { turn: number; events: string[]; figure: Figure }[];
  position: {
    turn: number;
    figure: Figure;
    seats: { score: number; at: Point | null; vars: Pairs | null }[];
    vars: Pairs;
    /** Each cell of a piece that covers several, with the cell by which moves name that piece. */
    bodies: [Point, Point][];
  };
  hasSecrets: boolean;
  /** With neither an offer nor an ending, the round is ready to be played. */
  offer: Offer | null;
  ending: { outcome: string; winners: number[]; text: string } | null;
}

export interface Canvas {
  path: string | null;
  isComposed: boolean;
  figure: Figure;
  walls: Edge[];
}

export interface Swatch {
  label: string;
  group: string;
  hasNumber: boolean;
}

export type Stroke =
  | { paint: { swatch: string; number: number; stacks: boolean; cells: Point[] } }
  | { erase: { cells: Point[] } }
  | { walls: { edges: Edge[]; stand: boolean } }
  | { resize: { width: number; height: number } }
  | { flatten: object };

export interface TestResult {
  path: string;
  status: "same" | "differs" | "new" | "fails";
  headline: string;
  details: string;
  /** The rule set that the scenario names. */
  rules: string | null;
}

export interface Contrast {
  pages: [before: string | null, after: string];
  parting: { headline: string; turn: number; event: number; lines: string[]; results: string[] } | null;
  leads: { what: string; place: Place }[];
}

export interface Estimate {
  value: number;
  /** With 95% confidence. */
  interval: [low: number, high: number] | null;
}

export interface Simulation {
  report: {
    games: number;
    outcome_shares: Record<string, Estimate>;
    example_seeds: Record<string, number>;
    length: { mean: Estimate };
    seats: { win_rate: Estimate }[];
  };
  text: string;
  verdict: string;
  heat: { visits: Figure; losses: Figure };
}

interface Solution {
  status: string;
  meaning: string;
  steps: number;
  line: { rounds: Rounds; ending: string } | null;
}

interface Comparison {
  differs: boolean;
  report: string;
  contrast?: Contrast | null;
  test?: Texts | null;
}

/** From 0, in UTF-16 code units. */
export interface TextPosition {
  line: number;
  character: number;
}

export interface TextRange {
  start: TextPosition;
  end: TextPosition;
}

export interface TextEdit {
  range: TextRange;
  text: string;
}

export interface TextProblem {
  range: TextRange;
  is_error: boolean;
  message: string;
  hints: string[];
  fixes: { title: string; edit: TextEdit }[];
}

type AtCursor = { path: string; at: TextPosition };
type OfGame<More = object> = { selection: Selection } & More;

/** Each call's arguments, and its answer. */
export interface Calls {
  gallery: [object, { id: string; base: string | null; rules: string; files: Texts }[]];
  decode: [{ name: string; bytes: number[] }, string];
  kinds: [object, Record<string, FileKind>];
  diagnostics: [{ path: string }, TextProblem[]];
  completions: [AtCursor, { label: string; detail: string; documentation: string; edit: TextEdit }[]];
  hover: [AtCursor, { range: TextRange; markdown: string } | null];
  select: [OfGame<{ path: string }>, Selection];
  describe: [OfGame, Description];
  draft: [OfGame<{ template: Template; path: string }>, string];
  setParameter: [OfGame<{ name: string; value: string }>, Texts];
  look: [{ sitting: Sitting; since?: number }, Look];
  playRound: [{ sitting: Sitting }, Rounds];
  hint: [{ sitting: Sitting }, Hint];
  replay: [{ sitting: Sitting }, string];
  keep: [{ sitting: Sitting; path: string }, Texts];
  canvas: [OfGame, Canvas | null];
  palette: [OfGame, [Swatch, Figure][]];
  paint: [OfGame<{ stroke: Stroke }>, Texts];
  test: [{ paths: string[]; rules?: string }, TestResult[]];
  accept: [{ paths: string[] }, Texts];
  contrast: [{ path: string; rules?: string; oldFiles?: Texts }, Contrast];
  compare: [{ oldRules: string; oldFiles?: Texts; rules: string; path: string }, Comparison];
  winnable: [
    OfGame<{ steps: number }>,
    { allWin: boolean; isProved: boolean; seesSecrets: boolean; findings: string[] },
  ];
  solve: [OfGame<{ seat: number; steps: number }>, Solution];
  simulate: [OfGame<{ bot: string; games: number }>, Simulation];
  botGame: [OfGame<{ bot: string }>, Rounds];
}

export type ToWorker = { module: WebAssembly.Module } | { changed: [string, string | undefined][]; call: string };
export type FromWorker = { reply: string } | { progress: number } | { crash: string; isOutOfStack: boolean };
export type Reply<Answer> = { answer: Answer } | { problems: Problem[] };

export const BOTS = ["search", "quick", "random"];
