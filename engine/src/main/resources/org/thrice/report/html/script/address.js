/** Returns the reader's place, which the address holds as in `#game=3&move=12`. */
export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * Moves within a game add nothing to the history, so that Back leaves the game.
 * @param {string} game
 * @param {GameNode} node
 * @param {boolean} practising
 */
export function writeAddress(game, node, practising) {
  history.replaceState(null, "", `#game=${game}&move=${node.id}${practising ? "&practise" : ""}`);
}
