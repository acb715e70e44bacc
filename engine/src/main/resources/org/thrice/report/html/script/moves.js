import { button, byId, element } from "./dom.js";

/** @typedef {(stop: Stop) => void} Go */

/**
 * Returns `Nf6?`, or with its number `12... Nf6?`.
 * @param {Stop} stop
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
 * @param {Stop[]} stops
 * @param {Go} go
 */
export function runningLine(stops, go) {
  return stops.map((stop, index) => moveButton(stop, index === 0 || isWhites(stop), go));
}

/**
 * Lists the main line in two columns, with its comments and variations between the rows.
 * @param {import("./stops.js").Stops} stops
 * @param {Go} go
 */
export function listMoves({ start, mainLine }, go) {
  const list = byId("moves");
  list.replaceChildren(...asides(start, go));
  for (const stop of mainLine) {
    if (isWhites(stop) || !list.lastElementChild?.matches(".move")) {
      list.append(element("span", "number", stop.move?.number.replace(/\.+/, "") ?? ""));
    }
    const made = moveButton(stop, false, go);
    made.classList.toggle("black", !isWhites(stop));
    list.append(made, ...asides(stop, go));
  }
}

/**
 * Marks the buttons of the move on the board, and of the game's move that it belongs to.
 * @param {Stop} stop
 */
export function markMove(stop) {
  const list = byId("moves");
  for (const old of list.querySelectorAll("[aria-current]")) old.removeAttribute("aria-current");
  const listed = list.querySelector(`[data-stop="${(stop.owner ?? stop).id}"]`);
  const inLine = byId("verdict").querySelector(`[data-stop="${stop.id}"]`);
  for (const current of [listed, inLine]) current?.setAttribute("aria-current", "true");
  list.scrollTop = listed instanceof HTMLElement ? listed.offsetTop - list.clientHeight / 2 : 0;
}

/** @param {Stop} stop */
function isWhites(stop) {
  return !stop.move?.number.endsWith("...");
}

/**
 * @param {Stop} stop
 * @param {boolean} numbered
 * @param {Go} go
 */
function moveButton(stop, numbered, go) {
  const classes = `move ${stop.fault?.judgement ?? ""}`;
  const made = button(classes, () => go(stop), moveName(stop, numbered));
  made.dataset.stop = stop.id;
  return made;
}

/**
 * @param {Stop} stop
 * @param {Go} go
 * @returns {HTMLElement[]}
 */
function asides(stop, go) {
  const comments = stop.comment ? [element("div", "aside faint", stop.comment)] : [];
  const variations = stop.variations.map(({ comment, stops }) => {
    const moves = runningLine(stops, go).flatMap((made, i) => [made, ...asides(stops[i], go)]);
    return element("div", "aside", element("span", "faint", comment), ...moves);
  });
  return [...comments, ...variations];
}
