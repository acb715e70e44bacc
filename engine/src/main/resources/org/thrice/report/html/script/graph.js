import { byId, draw } from "./dom.js";

/** In percent of the width. */
const GRAPH_MARGIN = 2;

/** In pixels: a mouse this near to an error means it. A finger always means the nearest. */
const MOUSE_REACH = 8;

/** White's chances through the game, with a dot for each error. */
export class Graph {
  #drawing = byId("graph");

  /** @param {GameNode[]} nodes the start and the main line */
  constructor(nodes) {
    this.nodes = nodes;
    this.#drawing.replaceChildren();
    const area = draw(this.#drawing, "svg", {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
    });
    const points = nodes.map((node) => `${this.#x(node)},${this.#y(node)}`);
    const edges = [
      `0,100 0,${this.#y(nodes[0])}`,
      `100,${this.#y(nodes[nodes.length - 1])} 100,100`,
    ];
    draw(area, "polygon", { points: `${edges[0]} ${points.join(" ")} ${edges[1]}`, class: "area" });
    draw(this.#drawing, "line", { x2: "100%", y1: "50%", y2: "50%", class: "even" });
    this.cursor = draw(this.#drawing, "line", { y2: "100%", class: "cursor" });
    for (const node of nodes) {
      const place = { cx: `${this.#x(node)}%`, cy: `${this.#y(node)}%`, r: 5 };
      if (node.error) draw(this.#drawing, "circle", { ...place, class: node.error.judgement });
    }
  }

  /** @param {GameNode} node */
  mark(node) {
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, `${this.#x(node)}%`);
  }

  /** @param {PointerEvent} event */
  nodeAt(event) {
    const box = this.#drawing.getBoundingClientRect();
    /** @param {GameNode} node */
    const distance = (node) =>
      Math.abs(box.left + (this.#x(node) * box.width) / 100 - event.clientX);
    const nearest = [...this.nodes].sort((one, other) => distance(one) - distance(other));
    const reach = event.pointerType === "touch" ? box.width : MOUSE_REACH;
    return nearest.find((node) => node.error && distance(node) <= reach) ?? nearest[0];
  }

  /** @param {GameNode} node */
  #x(node) {
    return (
      GRAPH_MARGIN + ((100 - 2 * GRAPH_MARGIN) * node.ply) / Math.max(1, this.nodes.length - 1)
    );
  }

  /** @param {GameNode} node */
  #y(node) {
    return 100 - (node.worth?.chances ?? 50);
  }
}
