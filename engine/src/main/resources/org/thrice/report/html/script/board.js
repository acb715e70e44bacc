import { byId, draw, element } from "./dom.js";
import { squareIndex } from "./tree.js";

const SQUARE = 100;

/** The board, with a player's name and checks on either side of it. */
export class Board {
  #drawing = byId("board");

  /**
   * @param {Entry} game
   * @param {number} checksToWin
   */
  constructor(game, checksToWin) {
    this.game = game;
    this.checksToWin = checksToWin;
    this.flipped = game.side === "black";
  }

  /**
   * @param {Diagram} diagram
   * @param {Marks} marks
   */
  show(diagram, { arrows, chosen, targets = [] }) {
    this.#drawing.replaceChildren();
    this.#drawing.ariaLabel = `The board; ${diagram.whiteToMove ? "White" : "Black"} to move`;
    this.#drawSquares(diagram);
    if (chosen) this.#fill(squareIndex(chosen), "chosen");
    diagram.squares.forEach((piece, square) => {
      if (piece !== ".") this.#drawPiece(piece, square);
    });
    for (const { path, kind } of arrows) this.#drawArrow(path, kind);
    for (const target of targets) {
      const { x, y } = this.#corner(squareIndex(target));
      draw(this.#drawing, "circle", { cx: x + 50, cy: y + 50, r: 15, class: "target" });
    }
    this.#showPlayer(byId("bottom"), !this.flipped, diagram);
    this.#showPlayer(byId("top"), this.flipped, diagram);
  }

  /**
   * Returns the name of the square under a pointer, or nothing off the board.
   * @param {MouseEvent} event
   */
  squareAt(event) {
    const box = this.#drawing.getBoundingClientRect();
    const column = Math.floor((8 * (event.clientX - box.left)) / box.width);
    const row = Math.floor((8 * (event.clientY - box.top)) / box.height);
    const file = "abcdefgh"[this.flipped ? 7 - column : column];
    const rank = "87654321"[this.flipped ? 7 - row : row];
    return file && rank ? file + rank : "";
  }

  /** @param {number} square */
  #corner(square) {
    const seen = this.flipped ? 63 - square : square;
    return { x: (seen % 8) * SQUARE, y: (7 - Math.floor(seen / 8)) * SQUARE };
  }

  /**
   * @param {number} square
   * @param {string} kind
   */
  #fill(square, kind) {
    const size = { width: SQUARE, height: SQUARE };
    draw(this.#drawing, "rect", { ...this.#corner(square), ...size, class: kind });
  }

  /** @param {Diagram} diagram */
  #drawSquares({ squares, lastPath, inCheck, whiteToMove }) {
    for (const square of squares.keys()) {
      this.#fill(square, (square + Math.floor(square / 8)) % 2 ? "light" : "dark");
    }
    for (const name of lastPath?.match(/../g) ?? []) this.#fill(squareIndex(name), "moved");
    if (inCheck) this.#fill(squares.indexOf(whiteToMove ? "K" : "k"), "checked");
    for (let i = 0; i < 8; i++) {
      const place = (this.flipped ? 7 - i : i) * SQUARE;
      draw(this.#drawing, "text", { x: 3, y: place + 19 }).textContent = "87654321"[i];
      draw(this.#drawing, "text", { x: place + 85, y: 795 }).textContent = "abcdefgh"[i];
    }
  }

  /**
   * @param {string} letter as in FEN
   * @param {number} square
   */
  #drawPiece(letter, square) {
    const type = letter.toLowerCase();
    const side = letter === type ? "black-piece" : "white-piece";
    draw(this.#drawing, "use", { ...this.#corner(square), href: `#piece-${type}`, class: side });
  }

  /**
   * @param {string} path
   * @param {string} kind
   */
  #drawArrow(path, kind) {
    const from = this.#corner(squareIndex(path));
    const to = this.#corner(squareIndex(path.slice(2)));
    const tip = Math.hypot(to.x - from.x, to.y - from.y);
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    draw(this.#drawing, "path", {
      d: `M18 -8H${tip - 40}V-24L${tip} 0L${tip - 40} 24V8H18z`,
      transform: `translate(${from.x + SQUARE / 2} ${from.y + SQUARE / 2}) rotate(${angle})`,
      class: `arrow ${kind}`,
      "data-move": path,
    });
  }

  /**
   * @param {Element} bar
   * @param {boolean} isWhite
   * @param {Diagram} diagram
   */
  #showPlayer(bar, isWhite, diagram) {
    const [name, checks] = bar.children;
    const given = diagram.checksGiven[isWhite ? 0 : 1];
    const dots = Array.from({ length: this.checksToWin }, (_, i) => (i < given ? "given" : ""));
    name.textContent = isWhite ? this.game.white : this.game.black;
    checks.replaceChildren(
      dots.length > 0 ? `Checks given: ${given}` : "",
      ...dots.map((dot) => element("i", dot)),
    );
  }
}
