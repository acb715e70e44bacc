import { byId, draw } from "./dom.js";

/** In percent of the width. */
const GRAPH_MARGIN = 2;

/** In pixels: a mouse this near to an error means it. A finger always means the nearest. */
const MOUSE_REACH = 8;

/** White's chances through the game, with a dot for each error. */
export class Graph {
  #drawing = byId("graph");

  /** @param {Stop[]} stops the start and the main line */
  constructor(stops) {
    this.stops = stops;
    this.#drawing.replaceChildren();
    const area = draw(this.#drawing, "svg", {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
    });
    const points = stops.map((stop) => `${this.#x(stop)},${this.#y(stop)}`);
    const edges = [
      `0,100 0,${this.#y(stops[0])}`,
      `100,${this.#y(stops[stops.length - 1])} 100,100`,
    ];
    draw(area, "polygon", { points: `${edges[0]} ${points.join(" ")} ${edges[1]}`, class: "area" });
    draw(this.#drawing, "line", { x2: "100%", y1: "50%", y2: "50%", class: "even" });
    this.cursor = draw(this.#drawing, "line", { y2: "100%", class: "cursor" });
    for (const stop of stops) {
      const place = { cx: `${this.#x(stop)}%`, cy: `${this.#y(stop)}%`, r: 5 };
      if (stop.fault) draw(this.#drawing, "circle", { ...place, class: stop.fault.judgement });
    }
  }

  /** @param {Stop} stop */
  mark(stop) {
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, `${this.#x(stop)}%`);
  }

  /** @param {PointerEvent} event */
  stopAt(event) {
    const box = this.#drawing.getBoundingClientRect();
    /** @param {Stop} stop */
    const distance = (stop) =>
      Math.abs(box.left + (this.#x(stop) * box.width) / 100 - event.clientX);
    const nearest = [...this.stops].sort((one, other) => distance(one) - distance(other));
    const reach = event.pointerType === "touch" ? box.width : MOUSE_REACH;
    return nearest.find((stop) => stop.fault && distance(stop) <= reach) ?? nearest[0];
  }

  /** @param {Stop} stop */
  #x(stop) {
    return (
      GRAPH_MARGIN + ((100 - 2 * GRAPH_MARGIN) * stop.ply) / Math.max(1, this.stops.length - 1)
    );
  }

  /** @param {Stop} stop */
  #y(stop) {
    return 100 - (stop.worth?.chances ?? 50);
  }
}
