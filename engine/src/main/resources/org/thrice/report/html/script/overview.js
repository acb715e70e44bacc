import { button, byId, element } from "./dom.js";
import { moveName, unbroken } from "./moves.js";

/**
 * @param {Stop[]} stops
 * @param {(stop: Stop) => void} go
 */
export function showTurningPoints(stops, go) {
  const buttons = stops.map((stop) => {
    const name = element("b", stop.fault?.judgement ?? "", moveName(stop, true));
    return button("", () => go(stop), name, ` ${unbroken(stop.fault?.reason ?? "")}`);
  });
  byId("turning").hidden = stops.length === 0;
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
