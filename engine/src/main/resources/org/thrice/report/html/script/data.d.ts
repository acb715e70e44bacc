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
  uci?: string;
  changes?: string;
  notes?: {
    signs: string;
    comment: string;
    variations: LineData[];
    worth?: Worth;
    error?: ErrorNotes;
  };
}

interface Worth {
  score: string;
  chances: number;
  line: MoveData[];
}

interface ErrorNotes {
  judgement: string;
  verdict: string;
  reason: string;
  better: Worth;
  answers: MoveData[][];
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
interface GameNode {
  /** Its name in the address. */
  id: string;
  diagram: Diagram;
  /** How many half-moves of the main line it stands for, on the graph. */
  ply: number;
  move?: MoveData;
  worth?: Worth;
  comment?: string;
  previous?: GameNode;
  next?: GameNode;
  /** Only on the first of an error's two nodes, where the move is not yet on the board. */
  error?: ErrorNotes;
  /** The node whose verdict this one belongs to, if that is not its own. */
  owner?: GameNode;
  /** Where a side line leads back to. */
  home?: GameNode;
  /** The engine's lines from here. */
  better: GameNode[];
  best: GameNode[];
  variations: Branch[];
}

interface Branch {
  comment: string;
  nodes: GameNode[];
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
