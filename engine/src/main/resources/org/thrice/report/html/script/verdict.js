import { button, byId, element } from "./dom.js";
import { moveName, runningLine, unbroken } from "./moves.js";

/**
 * Says what a move is worth, and for an error why, with both lines to click through.
 * @param {GameNode} node
 * @param {(node: GameNode) => void} go
 */
export function showVerdict(node, go) {
  const subject = node.owner ?? node;
  const { error, worth, comment } = subject;
  const home = node.home;
  const card = byId("verdict");
  card.replaceChildren(headline(node, home && button("action", () => go(home), "Back")));
  if (error && worth && subject.next) {
    const name = node.move === subject.move ? "" : `${moveName(subject, true)} `;
    const verdict = element("b", error.judgement, name + error.verdict);
    card.append(
      paragraph("reason", verdict, ` ${unbroken(error.reason)}`),
      line("better", "Better", error.better, runningLine(subject.better, go)),
      line("blunder", "Refutation", worth, runningLine([subject.next, ...subject.best], go)),
    );
  } else if (worth && subject.best.length > 0) {
    card.append(line("faint", "Best from here", worth, runningLine(subject.best, go)));
  }
  if (comment) card.append(paragraph("comment faint", comment));
}

/**
 * Returns an error's arrows on the position in which it was made, and otherwise the best move's.
 * @param {GameNode} node
 * @returns {Marks}
 */
export function verdictMarks(node) {
  if (node.error && node.move) {
    const better = { path: node.error.answers[0][0].path, kind: "better" };
    return { arrows: [{ path: node.move.path, kind: "played" }, better] };
  }
  const best = node.move && !node.move.notes ? node.next?.move : node.worth?.line[0];
  return { arrows: best ? [{ path: best.path, kind: "best" }] : [] };
}

/**
 * @param {GameNode} node
 * @param {HTMLElement} [wayBack]
 */
function headline(node, wayBack) {
  const name = element("strong", node.move?.notes?.error?.judgement ?? "", moveName(node, true));
  const score = element("span", "score faint", node.worth ? worthText(node.worth) : "");
  return paragraph("headline", name, wayBack ?? "", score);
}

/** @param {Worth} worth */
function worthText({ score, chances, line }) {
  if (line.length === 0) return score;
  return `${score} · ${chances >= 50 ? `White ${chances}` : `Black ${100 - chances}`}%`;
}

/**
 * @param {string} colour
 * @param {string} label
 * @param {Worth} worth
 * @param {HTMLElement[]} moves
 */
function line(colour, label, worth, moves) {
  const score = element("small", "", ` (${worthText(worth)}) `);
  return paragraph(`line-${colour}`, element("b", colour, label), score, ...moves);
}

/**
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function paragraph(classes, ...children) {
  return element("p", classes, ...children);
}
