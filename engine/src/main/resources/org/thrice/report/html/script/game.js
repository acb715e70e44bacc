import { writeAddress } from "./address.js";
import { Board } from "./board.js";
import { byId } from "./dom.js";
import { Graph } from "./graph.js";
import { listMoves, markMove } from "./moves.js";
import { showFacts, showTurningPoints } from "./overview.js";
import { Exercise } from "./practice.js";
import { Stops } from "./stops.js";
import { showVerdict, verdictMarks } from "./verdict.js";

/** The game on show. Each game gets a new one, so nothing is left over from the last. */
export class GameView {
  /** @type {Exercise | undefined} */
  exercise;

  /**
   * @param {Entry} entry
   * @param {GameData} game
   */
  constructor(entry, game) {
    this.entry = entry;
    this.stops = new Stops(game);
    this.stop = this.stops.start;
    this.board = new Board(entry, game.start.checksToWin);
    this.graph = new Graph([this.stops.start, ...this.stops.mainLine]);
    this.tasks = this.stops.errors.filter(
      (stop) => entry.side !== (stop.diagram.whiteToMove ? "black" : "white"),
    );
    const turningPoints = game.turningPoints.map((ply) => this.stops.mainLine[ply]);
    listMoves(this.stops, this.go);
    showTurningPoints(turningPoints, this.go);
    showFacts(game);
  }

  /** @param {Stop | undefined} stop */
  go = (stop) => {
    if (stop) this.#arrive(stop, undefined);
  };

  /**
   * Sets an error as an exercise, from the side of the player who made it.
   * @param {Stop | undefined} stop
   */
  practise(stop) {
    if (!stop?.fault) return;
    this.board.flipped = !stop.diagram.whiteToMove;
    this.#arrive(stop, new Exercise(stop, stop.fault));
  }

  togglePractice() {
    if (this.exercise) return this.go(this.stop);
    // The error on show has its answer on the board, so practice goes on with the next.
    this.practise(this.tasks.find((task) => task.ply > this.stop.ply) ?? this.tasks[0]);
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
    const { stop, exercise } = this;
    if (exercise) this.#showExercise(exercise);
    else this.#showStop(stop);
    byId("details").hidden = Boolean(exercise);
    byId("practise").textContent = exercise ? "Done" : "Practise";
    const usable = {
      back: stop.previous,
      forward: stop.next,
      "previous-error": this.#errorAfter(-1),
      "next-error": this.#errorAfter(1),
      practise: exercise ?? this.tasks[0],
    };
    for (const [id, use] of Object.entries(usable)) byId(id).toggleAttribute("disabled", !use);
    markMove(stop);
  }

  /**
   * @param {Stop} stop
   * @param {Exercise | undefined} exercise
   */
  #arrive(stop, exercise) {
    this.stop = stop;
    this.exercise = exercise;
    this.show();
    // On a small screen the verdict has to come back into view, unless the reader is in its lines.
    if (!stop.owner) for (const id of ["study", "verdict"]) byId(id).scrollTop = 0;
    writeAddress(this.entry.number, stop, Boolean(exercise));
  }

  /** @param {Stop} stop */
  #showStop(stop) {
    this.board.show(stop.diagram, verdictMarks(stop));
    showVerdict(stop, this.go);
    this.graph.mark(stop);
  }

  /** @param {Exercise} exercise */
  #showExercise(exercise) {
    const place = this.tasks.indexOf(exercise.stop);
    this.board.show(exercise.diagram(), exercise.marks());
    exercise.showTask(place < 0 ? "" : `${place + 1} of ${this.tasks.length}`, {
      explain: () => this.go(exercise.stop),
      next: this.#errorAfter(1) && (() => this.goToError(1)),
    });
  }

  /** @param {1 | -1} direction */
  #errorAfter(direction) {
    const errors = [...(this.exercise ? this.tasks : this.stops.errors)];
    if (direction < 0) errors.reverse();
    const here = errors.indexOf(this.stop.owner ?? this.stop);
    if (here >= 0) return errors.at(here + 1);
    return errors.find((error) => direction * (error.ply - this.stop.ply) >= 0);
  }
}
