/** @param {string} name such as `e4` */
export function squareIndex(name) {
  return 8 * (Number(name[1]) - 1) + "abcdefgh".indexOf(name[0]);
}

/**
 * @param {Diagram} before
 * @param {MoveData} move
 * @returns {Diagram}
 */
export function play(before, move) {
  const squares = [...before.squares];
  const [from, to] = [move.path.slice(0, 2), move.path.slice(2)];
  const changes = move.changes?.match(/.../g) ?? [`${from}.`, to + squares[squareIndex(from)]];
  for (const change of changes) squares[squareIndex(change)] = change[2];
  const inCheck = /[+#]$/.test(move.san);
  const checksGiven = [...before.checksGiven];
  if (inCheck) checksGiven[before.whiteToMove ? 0 : 1]++;
  return { squares, whiteToMove: !before.whiteToMove, inCheck, checksGiven, lastPath: move.path };
}

/**
 * All the places of a game that the reader can step to. An error has two: first the position in
 * which a better move could be played, and then the one that the error led to.
 */
export class GameTree {
  /** @type {Map<string, GameNode>} */
  all = new Map();

  /** @param {GameData} game */
  constructor({ start, mainLine }) {
    const diagram = { ...start, squares: [...start.squares] };
    this.start = this.#add({ id: "0", diagram, ply: 0, worth: start.worth });
    this.start.comment = mainLine.comment;
    this.start.best = this.#engineLine(start.worth, this.start, this.start, "next");
    /** One for each move; of an error, its first. */
    this.mainLine = this.#line(mainLine.moves, this.start, "");
    this.start.next = this.mainLine[0];
    const last = this.mainLine.at(-1) ?? this.start;
    this.end = last.next ?? last;
    this.errors = [...this.all.values()].filter((node) => node.error);
    this.errors.sort((one, other) => one.ply - other.ply);
  }

  /**
   * @param {Omit<GameNode, "better" | "best" | "variations">} fields
   * @returns {GameNode}
   */
  #add(fields) {
    const node = { ...fields, better: [], best: [], variations: [] };
    this.all.set(node.id, node);
    return node;
  }

  /**
   * @param {MoveData[]} moves
   * @param {GameNode} from
   * @param {string} prefix of the ids
   * @param {GameNode} [home] none for the main line
   */
  #line(moves, from, prefix, home) {
    let previous = from;
    return moves.map((move, index) => {
      const node = this.#move(move, previous, `${prefix}${index + 1}`, home);
      if (index > 0) previous.next = node;
      previous = node.next ?? node;
      return node;
    });
  }

  /**
   * @param {MoveData} move
   * @param {GameNode} previous
   * @param {string} id
   * @param {GameNode} [home]
   */
  #move(move, previous, id, home) {
    const { worth, error, comment, variations = [] } = move.notes ?? {};
    const diagram = play(previous.diagram, move);
    const ply = home?.ply ?? previous.ply + 1;
    const node = this.#add({ id, diagram, ply, move, worth, error, comment, previous, home });
    let played = node;
    if (error) {
      played = this.#add({ id: `${id}.played`, diagram, ply, move, worth, home, owner: node });
      played.previous = node;
      node.next = played;
      node.diagram = previous.diagram;
      node.better = this.#engineLine(error.better, node, node, "better");
    }
    if (worth) node.best = this.#engineLine(worth, played, node, "next");
    node.variations = variations.map((line, index) => ({
      comment: line.comment,
      nodes: this.#line(line.moves, previous, `${id}.v${index + 1}.`, node),
    }));
    return node;
  }

  /**
   * @param {Worth} worth
   * @param {GameNode} from
   * @param {GameNode} owner
   * @param {string} name
   */
  #engineLine(worth, from, owner, name) {
    const nodes = this.#line(worth.line, from, `${owner.id}.${name}.`, owner);
    for (const node of nodes) Object.assign(node, { worth, owner });
    return nodes;
  }
}
