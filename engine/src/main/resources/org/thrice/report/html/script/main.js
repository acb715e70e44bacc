import { readAddress } from "./address.js";
import { byId } from "./dom.js";
import { GameView } from "./game.js";
import { listGames, readEntries, unpack } from "./library.js";

const entries = readEntries();
const hasSummary = document.getElementById("summary") !== null;

/** @type {GameView | undefined} */
let view;

/** @type {{ key: string, id?: string, run: (view: GameView) => void }[]} */
const COMMANDS = [
  { key: "arrowleft", id: "back", run: (view) => view.go(view.node.previous) },
  { key: "arrowright", id: "forward", run: (view) => view.go(view.node.next) },
  { key: "home", run: (view) => view.go(view.tree.start) },
  { key: "end", run: (view) => view.go(view.tree.end) },
  { key: "escape", run: (view) => view.go(view.node.home) },
  { key: "p", id: "previous-error", run: (view) => view.goToError(-1) },
  { key: "n", id: "next-error", run: (view) => view.goToError(1) },
  { key: "f", id: "flip", run: (view) => view.flip() },
  { key: "t", id: "practise", run: (view) => view.togglePractice() },
];

/** Shows what the address names. Without one, that is the summary or else the first game. */
async function route() {
  const address = readAddress();
  const named = entries.find((entry) => entry.number === address.get("game"));
  view = undefined;
  if (named) return showGame(named, address);
  if (hasSummary && !address.has("games")) return showPart("summary", "");
  if (!location.hash && entries.length > 0) return showGame(entries[0], address);
  listGames(entries);
  showPart("games", "");
}

/**
 * @param {Entry} entry
 * @param {URLSearchParams} address
 */
async function showGame(entry, address) {
  const game = await unpack(entry);
  if (String(readAddress()) !== String(address)) return;
  showPart("game", `${entry.white} – ${entry.black}`);
  view = new GameView(entry, game);
  const node = view.tree.all.get(address.get("move") ?? "") ?? view.tree.start;
  if (address.has("practise") && node.error) view.practise(node);
  else view.go(node);
  byId("details").scrollTop = 0;
  byId("game").focus();
}

/**
 * @param {string} id
 * @param {string} title
 */
function showPart(id, title) {
  for (const part of document.querySelectorAll("main")) part.hidden = part.id !== id;
  byId("title").textContent = title;
  document.title = title ? `${title} · Thrice review` : "Thrice review";
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const command = COMMANDS.find(({ key }) => key === event.key.toLowerCase());
  if (!view || !command || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  command.run(view);
}

/**
 * In an exercise the board takes moves; otherwise its halves step back and forth.
 * @param {PointerEvent} event
 */
function onBoard(event) {
  if (!view || event.button !== 0) return;
  const square = view.board.squareAt(event);
  if (view.exercise) {
    if (event.type === "pointerdown") view.exercise.press(square);
    else view.exercise.release(square);
    view.show();
  } else if (event.type === "pointerdown") {
    const onLeft = square < "e" !== view.board.flipped;
    view.go(onLeft ? view.node.previous : view.node.next);
  }
}

for (const { id, run } of COMMANDS) {
  if (id) byId(id).addEventListener("click", () => view && run(view));
}
byId("board").addEventListener("pointerdown", onBoard);
byId("board").addEventListener("pointerup", onBoard);
byId("graph").addEventListener("pointerup", (event) => view?.go(view.graph.nodeAt(event)));
byId("search").addEventListener("input", () => listGames(entries));
byId("to-summary").hidden = !hasSummary;
byId("to-games").hidden = entries.length < 2;
addEventListener("keydown", onKey);
addEventListener("hashchange", route);
route();
