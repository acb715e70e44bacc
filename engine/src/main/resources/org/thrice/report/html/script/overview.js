import { button, byId, element } from "./dom.js";
import { moveName, unbroken } from "./moves.js";

/**
 * @param {GameNode[]} nodes
 * @param {(node: GameNode) => void} go
 */
export function showTurningPoints(nodes, go) {
  const buttons = nodes.map((node) => {
    const name = element("b", node.error?.judgement ?? "", moveName(node, true));
    return button("", () => go(node), name, ` ${unbroken(node.error?.reason ?? "")}`);
  });
  byId("turning").hidden = nodes.length === 0;
  byId("turning").replaceChildren(element("small", "", "Turning points"), ...buttons);
}

/** @param {GameData} game */
export function showFacts({ summary, facts, link }) {
  const table = element("table", "", tableRow("th", ["", "White", "Black"]));
  for (const { label, white, black } of summary)
    table.append(tableRow("td", [label, white, black]));
  byId("facts").replaceChildren(
    table,
    ...facts.map((fact) => element("p", "faint", unbroken(fact))),
  );
  if (link) {
    const anchor = element("a", "", link.replace(/^https?:\/\//, ""));
    anchor.setAttribute("href", link);
    byId("facts").append(anchor);
  }
}

/**
 * @param {string} cell
 * @param {string[]} texts
 */
function tableRow(cell, texts) {
  return element("tr", "", ...texts.map((text) => element(cell, "", text)));
}
