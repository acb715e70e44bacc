import { button, byId, element } from "./dom.js";
import { moveName, runningLine, unbroken } from "./moves.js";

/**
 * Says what a move is worth, and for an error why, with both lines to click through.
 * @param {Stop} stop
 * @param {(stop: Stop) => void} go
 */
export function showVerdict(stop, go) {
  const subject = stop.owner ?? stop;
  const { fault, worth, comment } = subject;
  const home = stop.home;
  const card = byId("verdict");
  card.replaceChildren(headline(stop, home && button("action", () => go(home), "Back")));
  if (fault && worth && subject.next) {
    const name = stop.move === subject.move ? "" : `${moveName(subject, true)} `;
    const verdict = element("b", fault.judgement, name + fault.verdict);
    card.append(
      paragraph("reason", verdict, ` ${unbroken(fault.reason)}`),
      line("better", "Better", fault.better, runningLine(subject.better, go)),
      line("blunder", "Refutation", worth, runningLine([subject.next, ...subject.best], go)),
    );
  } else if (worth && subject.best.length > 0) {
    card.append(line("faint", "Best from here", worth, runningLine(subject.best, go)));
  }
  if (comment) card.append(paragraph("comment faint", comment));
}

/**
 * Returns an error's arrows on the position in which it was made, and otherwise the best move's.
 * @param {Stop} stop
 * @returns {Marks}
 */
export function verdictMarks(stop) {
  if (stop.fault && stop.move) {
    const better = { path: stop.fault.answers[0].path, kind: "better" };
    return { arrows: [{ path: stop.move.path, kind: "played" }, better] };
  }
  const best = stop.move && !stop.move.notes ? stop.next?.move : stop.worth?.line[0];
  return { arrows: best ? [{ path: best.path, kind: "best" }] : [] };
}

/**
 * @param {Stop} stop
 * @param {HTMLElement} [wayBack]
 */
function headline(stop, wayBack) {
  const name = element("strong", stop.move?.notes?.fault?.judgement ?? "", moveName(stop, true));
  const score = element("span", "score faint", stop.worth ? worthText(stop.worth) : "");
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
