"use strict";

const SQUARE = 100;
const GRAPH_MARGIN = 6;

const byId = (id) => document.getElementById(id);
const games = [...document.querySelectorAll("template")];

/** The game on show. Its plies are the buttons of the move list, which carry all the data. */
const view = { game: null, plies: [], index: 0, flipped: false };

function draw(parent, name, attributes) {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return parent.appendChild(element);
}

/** Squares are numbered as in FEN, from a8 along the ranks to h1. */
function squareOf(name) {
  return 8 * (8 - Number(name[1])) + "abcdefgh".indexOf(name[0]);
}

function cornerOf(square) {
  const seen = view.flipped ? 63 - square : square;
  return { x: (seen % 8) * SQUARE, y: Math.floor(seen / 8) * SQUARE };
}

function drawSquare(square, kind) {
  draw(byId("board"), "rect", { ...cornerOf(square), width: SQUARE, height: SQUARE, class: kind });
}

function drawCoordinates() {
  for (let i = 0; i < 8; i++) {
    const place = view.flipped ? 7 - i : i;
    draw(byId("board"), "text", { x: 3, y: place * SQUARE + 19 }).textContent = 8 - i;
    draw(byId("board"), "text", { x: place * SQUARE + 85, y: 795 }).textContent = "abcdefgh"[i];
  }
}

function drawArrow(move, kind) {
  const from = cornerOf(squareOf(move));
  const to = cornerOf(squareOf(move.slice(2)));
  const tip = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  draw(byId("board"), "path", {
    d: `M18 -8H${tip - 40}V-24L${tip} 0L${tip - 40} 24V8H18z`,
    transform: `translate(${from.x + SQUARE / 2} ${from.y + SQUARE / 2}) rotate(${angle})`,
    class: `arrow ${kind}`,
    "data-move": move,
  });
}

function drawBoard(ply, better) {
  const board = byId("board");
  board.replaceChildren();
  board.setAttribute("aria-label", ply.fen);
  for (let square = 0; square < 64; square++) {
    drawSquare(square, (square + Math.floor(square / 8)) % 2 ? "dark" : "light");
  }
  if (ply.move) {
    drawSquare(squareOf(ply.move), "moved");
    drawSquare(squareOf(ply.move.slice(2)), "moved");
  }
  if ("inCheck" in ply) {
    drawSquare(ply.squares.indexOf(ply.fen.includes(" w ") ? "K" : "k"), "checked");
  }
  drawCoordinates();
  [...ply.squares].forEach((piece, square) => {
    if (piece === ".") return;
    const type = piece.toLowerCase();
    const side = piece === type ? "black-piece" : "white-piece";
    draw(board, "use", { ...cornerOf(square), href: `#piece-${type}`, class: side });
  });
  if (better) drawArrow(better.best, "better");
  if (ply.best) drawArrow(ply.best, "best");
}

function showPlayer(bar, isWhite, ply) {
  const given = Number(ply.checks.split(" ")[isWhite ? 0 : 1]);
  const toWin = Number(view.game.checksToWin);
  bar.querySelector(".name").textContent = isWhite ? view.game.white : view.game.black;
  const checks = bar.querySelector(".checks");
  checks.textContent = toWin ? `Checks given: ${given}` : "";
  for (let i = 0; i < toWin; i++) {
    checks.appendChild(document.createElement("i")).classList.toggle("given", i < given);
  }
}

function showVerdict(button, better) {
  const ply = button.dataset;
  byId("played").textContent = `${ply.label ?? ""} ${button.textContent}`.trim();
  byId("played").className = ply.judgement ?? "";
  byId("score").textContent = ply.best ? `${ply.score} · White ${ply.chance}%` : ply.score;
  byId("remark").textContent = ply.remark ?? "";
  byId("better").textContent = better?.line ?? "";
  byId("best").textContent = ply.line;
  byId("comment").textContent = ply.comment;
}

function graphStep() {
  return (byId("graph").clientWidth - 2 * GRAPH_MARGIN) / Math.max(1, view.plies.length - 1);
}

function drawGraph() {
  const graph = byId("graph");
  const { clientWidth: width, clientHeight: height } = graph;
  const step = graphStep();
  const points = view.plies.map((ply, i) => ({
    cx: GRAPH_MARGIN + i * step,
    cy: GRAPH_MARGIN + (1 - ply.dataset.chance / 100) * (height - 2 * GRAPH_MARGIN),
  }));
  const curve = points.map(({ cx, cy }) => `L${cx} ${cy}`).join("");
  graph.replaceChildren();
  draw(graph, "path", { d: `M0 ${height}V${points[0].cy}${curve}H${width}V${height}z`, class: "area" });
  draw(graph, "path", { d: `M0 ${height / 2}H${width}`, class: "even" });
  draw(graph, "path", { d: `M${points[view.index].cx} 0V${height}`, class: "cursor" });
  view.plies.forEach(({ dataset: { judgement } }, i) => {
    if (judgement) draw(graph, "circle", { ...points[i], r: 4, class: judgement });
  });
}

/** Scrolls the list alone; scrollIntoView would pull the board off a phone's screen. */
function markInList(button) {
  const list = button.parentElement;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "step");
  const least = button.offsetTop + 2 * button.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(least, Math.min(list.scrollTop, button.offsetTop - button.offsetHeight));
}

function nextError() {
  return view.plies.findIndex((ply, i) => i > view.index && ply.dataset.judgement);
}

function showPly(index) {
  view.index = Math.max(0, Math.min(view.plies.length - 1, index));
  const button = view.plies[view.index];
  const better = button.dataset.judgement ? view.plies[view.index - 1].dataset : null;
  drawBoard(button.dataset, better);
  showPlayer(byId("top"), view.flipped, button.dataset);
  showPlayer(byId("bottom"), !view.flipped, button.dataset);
  showVerdict(button, better);
  drawGraph();
  markInList(button);
  byId("next-error").disabled = nextError() < 0;
}

function showGame(number) {
  view.game = games[number].dataset;
  byId("game").replaceChildren(games[number].content.cloneNode(true));
  view.plies = [...byId("game").querySelectorAll(".ply")];
  view.plies.forEach((button, i) => button.addEventListener("click", () => showPly(i)));
  document.title = `${view.game.white} – ${view.game.black} · Thrice review`;
  showPly(0);
}

/** By the id of their button. */
const ACTIONS = {
  first: () => showPly(0),
  back: () => showPly(view.index - 1),
  forward: () => showPly(view.index + 1),
  last: () => showPly(view.plies.length),
  "next-error": () => showPly(Math.max(view.index, nextError())),
  flip: () => {
    view.flipped = !view.flipped;
    showPly(view.index);
  },
};

const KEYS = { home: "first", arrowleft: "back", arrowright: "forward", end: "last", n: "next-error", f: "flip" };

function onKey(event) {
  const action = ACTIONS[KEYS[event.key.toLowerCase()]];
  if (action && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
}

function offsetIn(event) {
  return event.clientX - event.currentTarget.getBoundingClientRect().left;
}

function start() {
  const chooser = byId("games");
  for (const { dataset: game } of games) {
    chooser.add(new Option(`${game.number}. ${game.white} – ${game.black}`));
  }
  chooser.addEventListener("change", () => showGame(chooser.selectedIndex));
  for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
  byId("graph").addEventListener("click", (event) =>
    showPly(Math.round((offsetIn(event) - GRAPH_MARGIN) / graphStep())));
  byId("board").addEventListener("click", (event) =>
    showPly(view.index + (offsetIn(event) < byId("board").clientWidth / 2 ? -1 : 1)));
  document.addEventListener("keydown", onKey);
  window.addEventListener("resize", drawGraph);
  document.querySelector("main").hidden = false;
  showGame(0);
}

byId("games").hidden = games.length < 2;
byId("empty").hidden = games.length > 0;
if (games.length > 0) start();
