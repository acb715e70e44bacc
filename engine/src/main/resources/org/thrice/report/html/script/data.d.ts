/** A game as `PageGame.java` writes it. */
interface GameData {
  start: StartData;
  mainLine: LineData;
  turningPoints: number[];
  summary: { label: string; white: string; black: string }[];
  facts: string[];
  link?: string;
}

interface StartData {
  squares: string;
  whiteToMove: boolean;
  inCheck: boolean;
  checksToWin: number;
  checksGiven: number[];
  worth: Worth;
}

interface LineData {
  comment: string;
  moves: MoveData[];
}

interface MoveData {
  number: string;
  san: string;
  path: string;
  changes?: string;
  notes?: { signs: string; comment: string; variations: LineData[]; worth?: Worth; fault?: Fault };
}

interface Worth {
  score: string;
  chances: number;
  line: MoveData[];
}

interface Fault {
  judgement: string;
  verdict: string;
  reason: string;
  better: Worth;
  answers: MoveData[];
  legal: string;
}

/** What the board shows. Squares run from a1 along the ranks to h8. */
interface Diagram {
  squares: string[];
  whiteToMove: boolean;
  inCheck: boolean;
  checksGiven: number[];
  lastPath?: string;
}

/** A place that the reader can step to. */
interface Stop {
  /** Its name in the address. */
  id: string;
  diagram: Diagram;
  /** How many half-moves of the main line it stands for, on the graph. */
  ply: number;
  move?: MoveData;
  worth?: Worth;
  comment?: string;
  previous?: Stop;
  next?: Stop;
  /** Only on the first of an error's two stops, where the move is not yet on the board. */
  fault?: Fault;
  /** The stop whose verdict this one belongs to, if that is not its own. */
  owner?: Stop;
  /** Where a side line leads back to. */
  home?: Stop;
  /** The engine's lines from here. */
  better: Stop[];
  best: Stop[];
  variations: Branch[];
}

interface Branch {
  comment: string;
  stops: Stop[];
}

/** What is known of a game before it is unpacked. */
interface Entry {
  number: string;
  white: string;
  black: string;
  result: string;
  date: string;
  side: string;
  packed: Element;
}

interface Marks {
  arrows: { path: string; kind: string }[];
  chosen?: string;
  targets?: string[];
}
