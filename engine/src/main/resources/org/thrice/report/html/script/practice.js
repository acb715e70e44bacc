import { button, byId, element } from "./dom.js";
import { moveName, unbroken } from "./moves.js";
import { play } from "./tree.js";
import { paragraph } from "./verdict.js";

const PROMOTIONS = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

/** @param {MoveData | undefined} move */
function uciOf(move) {
  return move?.uci ?? move?.path;
}

/** One error as an exercise: the reader tries moves on the board until one is good. */
export class Exercise {
  /** The square of the piece in hand. */
  #chosen = "";
  #hint = "";

  /** The path of a pawn that waits for its new piece. */
  #promoting = "";

  /**
   * The good move that was found, and the defence to it.
   * @type {MoveData[] | undefined}
   */
  #answer;

  /**
   * @param {GameNode} node
   * @param {ErrorNotes} error
   * @param {() => void} onFailure is told of each wrong move, and when the reader gives up
   */
  constructor(node, error, onFailure) {
    this.node = node;
    this.error = error;
    this.onFailure = onFailure;
    this.legal = error.legal.split(" ");
  }

  /**
   * Picks up a piece, or puts down the one in hand.
   * @param {string} square
   */
  press(square) {
    this.#promoting = "";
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
    if (this.legal.includes(path)) {
      this.#try(path);
    } else if (this.legal.includes(`${path}q`)) {
      this.#chosen = "";
      this.#promoting = path;
      this.#hint = "Promote to which piece?";
    }
  }

  /** @param {string} uci */
  #try(uci) {
    this.#chosen = "";
    this.#promoting = "";
    this.#answer = this.error.answers.find(([move]) => uciOf(move) === uci);
    if (this.#answer) {
      const [move, defence] = this.#answer;
      const reply = defence ? ` The best defence is ${defence.number} ${defence.san}.` : "";
      this.#hint = unbroken(`Well done: ${move.san}!${reply}`);
      return;
    }
    this.onFailure();
    const name = `${uci.slice(0, 2)}-${uci.slice(2, 4)}${uci.slice(4).toUpperCase()}`;
    this.#hint =
      uci === uciOf(this.node.move)
        ? "That is the move of the game. Try another."
        : `${name} is not among Thrice's choices. Try again.`;
  }

  diagram() {
    return this.#answer ? play(this.node.diagram, this.#answer[0]) : this.node.diagram;
  }

  /** @returns {Marks} */
  marks() {
    if (this.#answer) {
      return { arrows: this.#answer.map(({ path }, i) => ({ path, kind: i ? "best" : "better" })) };
    }
    const chosen = this.#chosen;
    const moves = this.legal.filter((uci) => chosen && uci.startsWith(chosen));
    const arrows = [{ path: this.node.move?.path ?? "", kind: "played" }];
    return { arrows, chosen, targets: [...new Set(moves.map((uci) => uci.slice(2, 4)))] };
  }

  /**
   * @param {string} progress such as `2 of 5`
   * @param {{ redraw: () => void, explain: () => void, next?: () => void }} actions
   */
  showTask(progress, { redraw, explain, next }) {
    const side = this.node.diagram.whiteToMove ? "White" : "Black";
    const played = element("b", this.error.judgement, moveName(this.node, true));
    const task = element("strong", "", `Find a better move for ${side}`);
    const solved = Boolean(this.#answer);
    const reveal = () => {
      if (!solved) this.onFailure();
      explain();
    };
    byId("verdict").replaceChildren(
      paragraph("headline", task, element("span", "faint", progress)),
      paragraph("", played, solved ? ` ${unbroken(this.error.reason)}` : " was played."),
      paragraph("hint", element("b", solved ? "better" : "", this.#hint)),
      ...(this.#promoting ? [this.#promotionChoice(redraw)] : []),
      button("action", reveal, solved ? "See the lines" : "Show the answer"),
      next ? button(solved ? "action main" : "action", next, solved ? "Next" : "Skip") : "",
    );
  }

  /** @param {() => void} redraw */
  #promotionChoice(redraw) {
    const buttons = Object.entries(PROMOTIONS).map(([letter, name]) => {
      const choose = () => {
        this.#try(this.#promoting + letter);
        redraw();
      };
      return button("action", choose, name);
    });
    return paragraph("promotion", ...buttons);
  }
}
