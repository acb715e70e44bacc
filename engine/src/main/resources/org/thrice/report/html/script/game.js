import { writeAddress } from "./address.js";
import { Board } from "./board.js";
import { byId } from "./dom.js";
import { Graph } from "./graph.js";
import { listMoves, markMove } from "./moves.js";
import { showFacts, showTurningPoints } from "./overview.js";
import { Exercise } from "./practice.js";
import { GameTree } from "./tree.js";
import { showVerdict, verdictMarks } from "./verdict.js";

/** The game on show. Each game gets a new one, so nothing is left over from the last. */
export class GameView {
  /** @type {Exercise | undefined} */
  exercise;

  /**
   * The exercises that come back after the last one.
   * @type {Set<GameNode>}
   */
  #failed = new Set();

  /** Whether the exercise on show has come back. */
  #repeating = false;

  /**
   * @param {Entry} entry
   * @param {GameData} game
   */
  constructor(entry, game) {
    this.entry = entry;
    this.tree = new GameTree(game);
    this.node = this.tree.start;
    this.board = new Board(entry, game.start.checksToWin);
    this.graph = new Graph([this.tree.start, ...this.tree.mainLine]);
    this.tasks = this.tree.errors.filter(
      (node) => entry.side !== (node.diagram.whiteToMove ? "black" : "white"),
    );
    const turningPoints = game.turningPoints.map((ply) => this.tree.mainLine[ply]);
    listMoves(this.tree, this.go);
    showTurningPoints(turningPoints, this.go);
    showFacts(game);
  }

  /** @param {GameNode | undefined} node */
  go = (node) => {
    if (node) this.#arrive(node, undefined);
  };

  /**
   * Sets an error as an exercise, from the side of the player who made it.
   * @param {GameNode | undefined} node
   * @param {boolean} [repeating]
   */
  practise(node, repeating = false) {
    if (!node?.error) return;
    this.#repeating = repeating;
    this.#failed.delete(node);
    this.board.flipped = !node.diagram.whiteToMove;
    this.#arrive(node, new Exercise(node, node.error, () => this.#failed.add(node)));
  }

  togglePractice() {
    if (this.exercise) return this.go(this.node);
    // The error on show has its answer on the board, so practice goes on with the next.
    const next = this.tasks.find((task) => task.ply > this.node.ply);
    if (next || this.#failed.size === 0) this.practise(next ?? this.tasks[0]);
    else this.#repeatFailed();
  }

  /** @param {1 | -1} direction */
  goToError(direction) {
    const error = this.#errorAfter(direction);
    if (this.exercise) this.practise(error);
    else this.go(error);
  }

  flip() {
    this.board.flipped = !this.board.flipped;
    this.show();
  }

  show() {
    const { node, exercise } = this;
    if (exercise) this.#showExercise(exercise);
    else this.#showNode(node);
    byId("details").hidden = Boolean(exercise);
    byId("practise").textContent = exercise ? "Done" : "Practise";
    const usable = {
      back: node.previous,
      forward: node.next,
      "previous-error": this.#errorAfter(-1),
      "next-error": this.#errorAfter(1),
      practise: exercise ?? this.tasks[0],
    };
    for (const [id, use] of Object.entries(usable)) byId(id).toggleAttribute("disabled", !use);
    markMove(node);
  }

  /**
   * @param {GameNode} node
   * @param {Exercise | undefined} exercise
   */
  #arrive(node, exercise) {
    this.node = node;
    this.exercise = exercise;
    this.show();
    // On a small screen the verdict has to come back into view, unless the reader is in its lines.
    if (!node.owner) for (const id of ["study", "verdict"]) byId(id).scrollTop = 0;
    writeAddress(this.entry.number, node, Boolean(exercise));
  }

  /** @param {GameNode} node */
  #showNode(node) {
    this.board.show(node.diagram, verdictMarks(node));
    showVerdict(node, this.go);
    this.graph.mark(node);
  }

  /** @param {Exercise} exercise */
  #showExercise(exercise) {
    const place = this.tasks.indexOf(exercise.node);
    this.board.show(exercise.diagram(), exercise.marks());
    const progress = place < 0 ? "" : `${place + 1} of ${this.tasks.length}`;
    exercise.showTask(this.#repeating ? "Once more" : progress, {
      redraw: () => this.show(),
      explain: () => this.go(exercise.node),
      next: this.#nextExercise(),
    });
  }

  /** Returns the way to the next exercise, if one is left. The failed ones come after the rest. */
  #nextExercise() {
    if (!this.#repeating && this.#errorAfter(1)) return () => this.goToError(1);
    return this.#failed.size > 0 ? () => this.#repeatFailed() : undefined;
  }

  #repeatFailed() {
    this.practise([...this.#failed][0], true);
  }

  /** @param {1 | -1} direction */
  #errorAfter(direction) {
    const errors = [...(this.exercise ? this.tasks : this.tree.errors)];
    if (direction < 0) errors.reverse();
    const here = errors.indexOf(this.node.owner ?? this.node);
    if (here >= 0) return errors.at(here + 1);
    return errors.find((error) => direction * (error.ply - this.node.ply) >= 0);
  }
}
