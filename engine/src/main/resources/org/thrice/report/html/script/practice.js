import { button, byId, element } from "./dom.js";
import { moveName, unbroken } from "./moves.js";
import { play } from "./tree.js";
import { paragraph } from "./verdict.js";

/** One error as an exercise: the reader tries moves on the board until one is good. */
export class Exercise {
  /** The square of the piece in hand. */
  #chosen = "";
  #hint = "";

  /** @type {MoveData | undefined} */
  #answer;

  /**
   * @param {GameNode} node
   * @param {ErrorNotes} error
   */
  constructor(node, error) {
    this.node = node;
    this.error = error;
    this.legal = error.legal.split(" ");
  }

  /**
   * Picks up a piece, or puts down the one in hand.
   * @param {string} square
   */
  press(square) {
    this.release(square);
    const movable = square !== "" && this.legal.some((path) => path.startsWith(square));
    this.#chosen = movable && !this.#answer ? square : "";
  }

  /**
   * Ends a drag.
   * @param {string} square
   */
  release(square) {
    const path = this.#chosen + square;
    if (!this.legal.includes(path)) return;
    this.#chosen = "";
    this.#answer = this.error.answers.find((answer) => answer.path === path);
    if (this.#answer) {
      this.#hint = `Well done: ${this.#answer.san}!`;
    } else if (path === this.node.move?.path) {
      this.#hint = "That is the move of the game. Try another.";
    } else {
      this.#hint = `${path.slice(0, 2)}-${path.slice(2)} is not among Thrice's choices. Try again.`;
    }
  }

  diagram() {
    return this.#answer ? play(this.node.diagram, this.#answer) : this.node.diagram;
  }

  /** @returns {Marks} */
  marks() {
    if (this.#answer) return { arrows: [{ path: this.#answer.path, kind: "better" }] };
    const chosen = this.#chosen;
    const paths = this.legal.filter((path) => chosen && path.startsWith(chosen));
    const arrows = [{ path: this.node.move?.path ?? "", kind: "played" }];
    return { arrows, chosen, targets: paths.map((path) => path.slice(2)) };
  }

  /**
   * @param {string} progress such as `2 of 5`
   * @param {{ explain: () => void, next?: () => void }} actions
   */
  showTask(progress, { explain, next }) {
    const side = this.node.diagram.whiteToMove ? "White" : "Black";
    const played = element("b", this.error.judgement, moveName(this.node, true));
    const task = element("strong", "", `Find a better move for ${side}`);
    const solved = Boolean(this.#answer);
    byId("verdict").replaceChildren(
      paragraph("headline", task, element("span", "faint", progress)),
      paragraph("", played, solved ? ` ${unbroken(this.error.reason)}` : " was played."),
      paragraph("hint", element("b", solved ? "better" : "", this.#hint)),
      button("action", explain, solved ? "See the lines" : "Show the answer"),
      next ? button(solved ? "action main" : "action", next, solved ? "Next" : "Skip") : "",
    );
  }
}
