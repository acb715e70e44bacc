import { byId, element } from "./dom.js";

/** @returns {Entry[]} */
export function readEntries() {
  return [...document.querySelectorAll(".packed-game")].map((packed) => {
    /** @param {string} name */
    const fact = (name) => packed.getAttribute(`data-${name}`) ?? "";
    return {
      number: fact("number"),
      white: fact("white"),
      black: fact("black"),
      result: fact("result"),
      date: fact("date"),
      side: fact("side"),
      packed,
    };
  });
}

/**
 * A game is JSON in gzip in Base64.
 * @param {Entry} entry
 * @returns {Promise<GameData>}
 */
export function unpack({ packed }) {
  const bytes = Uint8Array.from(atob(packed.textContent ?? ""), (sign) => sign.charCodeAt(0));
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).json();
}

/**
 * Lists the games that have every word of the search.
 * @param {Entry[]} entries
 */
export function listGames(entries) {
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  const words = search.value.toLowerCase().split(/\s+/);
  const found = entries.filter((entry) => {
    const text = columns(entry).join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  byId("found").textContent =
    entries.length > 0 ? `Games: ${found.length} of ${entries.length}` : "No game was reviewed.";
  byId("list").replaceChildren();
  for (const entry of found) byId("list").append(gameLink(entry));
}

/** @param {Entry} entry */
function columns({ number, white, black, result, date }) {
  return [number, `${white} – ${black}`, result, date];
}

/** @param {Entry} entry */
function gameLink(entry) {
  const cells = columns(entry).map((text, i) => element("span", i % 3 ? "" : "faint", text));
  const link = element("a", "", ...cells);
  link.setAttribute("href", `#game=${entry.number}`);
  return link;
}
