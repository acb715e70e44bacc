import { button, byId, element } from "./dom.js";

/** @typedef {(node: GameNode) => void} Go */

/**
 * Returns `Nf6?`, or with its number `12... Nf6?`.
 * @param {GameNode} node
 * @param {boolean} numbered
 */
export function moveName({ move }, numbered) {
  if (!move) return "Start";
  return `${numbered ? `${move.number} ` : ""}${move.san}${move.notes?.signs ?? ""}`;
}

/**
 * Keeps each move of a sentence on one line with its number.
 * @param {string} sentence
 */
export function unbroken(sentence) {
  return sentence.replace(/(\d\.+) (?=\w)/g, "$1\u00a0");
}

/**
 * Returns moves as running text, each of them a button.
 * @param {GameNode[]} nodes
 * @param {Go} go
 */
export function runningLine(nodes, go) {
  return nodes.map((node, index) => moveButton(node, index === 0 || isWhites(node), go));
}

/**
 * Lists the main line in two columns, with its comments and variations between the rows.
 * @param {import("./tree.js").GameTree} nodes
 * @param {Go} go
 */
export function listMoves({ start, mainLine }, go) {
  const list = byId("moves");
  list.replaceChildren(...asides(start, go));
  for (const node of mainLine) {
    if (isWhites(node) || !list.lastElementChild?.matches(".move")) {
      list.append(element("span", "number", node.move?.number.replace(/\.+/, "") ?? ""));
    }
    const made = moveButton(node, false, go);
    made.classList.toggle("black", !isWhites(node));
    list.append(made, ...asides(node, go));
  }
}

/**
 * Marks the buttons of the move on the board, and of the game's move that it belongs to.
 * @param {GameNode} node
 */
export function markMove(node) {
  const list = byId("moves");
  for (const old of list.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
  const listed = list.querySelector(`[data-node="${(node.owner ?? node).id}"]`);
  const inLine = byId("verdict").querySelector(`[data-node="${node.id}"]`);
  for (const current of [listed, inLine]) current?.setAttribute("aria-current", "true");
  list.scrollTop = listed instanceof HTMLElement ? listed.offsetTop - list.clientHeight / 2 : 0;
}

/** @param {GameNode} node */
function isWhites(node) {
  return !node.move?.number.endsWith("...");
}

/**
 * @param {GameNode} node
 * @param {boolean} numbered
 * @param {Go} go
 */
function moveButton(node, numbered, go) {
  const classes = `move ${node.error?.judgement ?? ""}`;
  const made = button(classes, () => go(node), moveName(node, numbered));
  made.dataset.node = node.id;
  return made;
}

/**
 * @param {GameNode} node
 * @param {Go} go
 * @returns {HTMLElement[]}
 */
function asides(node, go) {
  const comments = node.comment ? [element("div", "aside faint", node.comment)] : [];
  const variations = node.variations.map(({ comment, nodes }) => {
    const moves = runningLine(nodes, go).flatMap((made, i) => [made, ...asides(nodes[i], go)]);
    return element("div", "aside", element("span", "faint", comment), ...moves);
  });
  return [...comments, ...variations];
}
