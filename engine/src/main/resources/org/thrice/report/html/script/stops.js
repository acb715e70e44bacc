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
export class Stops {
  /** @type {Map<string, Stop>} */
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
    this.errors = [...this.all.values()].filter((stop) => stop.fault);
    this.errors.sort((one, other) => one.ply - other.ply);
  }

  /**
   * @param {Omit<Stop, "better" | "best" | "variations">} fields
   * @returns {Stop}
   */
  #add(fields) {
    const stop = { ...fields, better: [], best: [], variations: [] };
    this.all.set(stop.id, stop);
    return stop;
  }

  /**
   * @param {MoveData[]} moves
   * @param {Stop} from
   * @param {string} prefix of the ids
   * @param {Stop} [home] none for the main line
   */
  #line(moves, from, prefix, home) {
    let previous = from;
    return moves.map((move, index) => {
      const stop = this.#move(move, previous, `${prefix}${index + 1}`, home);
      if (index > 0) previous.next = stop;
      previous = stop.next ?? stop;
      return stop;
    });
  }

  /**
   * @param {MoveData} move
   * @param {Stop} previous
   * @param {string} id
   * @param {Stop} [home]
   */
  #move(move, previous, id, home) {
    const { worth, fault, comment, variations = [] } = move.notes ?? {};
    const diagram = play(previous.diagram, move);
    const ply = home?.ply ?? previous.ply + 1;
    const stop = this.#add({ id, diagram, ply, move, worth, fault, comment, previous, home });
    let played = stop;
    if (fault) {
      played = this.#add({ id: `${id}.played`, diagram, ply, move, worth, home, owner: stop });
      played.previous = stop;
      stop.next = played;
      stop.diagram = previous.diagram;
      stop.better = this.#engineLine(fault.better, stop, stop, "better");
    }
    if (worth) stop.best = this.#engineLine(worth, played, stop, "next");
    stop.variations = variations.map((line, index) => ({
      comment: line.comment,
      stops: this.#line(line.moves, previous, `${id}.v${index + 1}.`, stop),
    }));
    return stop;
  }

  /**
   * @param {Worth} worth
   * @param {Stop} from
   * @param {Stop} owner
   * @param {string} name
   */
  #engineLine(worth, from, owner, name) {
    const stops = this.#line(worth.line, from, `${owner.id}.${name}.`, owner);
    for (const stop of stops) Object.assign(stop, { worth, owner });
    return stops;
  }
}
