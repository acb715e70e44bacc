package org.thrice.solve;

import java.util.List;

/**
 * What has been proved of a position.
 *
 * @param noWinWithin there is no forced win in this many moves
 * @param winWithin there is one in this many, or 0 if none is known
 * @param firstMoves those known to win in that many
 * @param line starts with one of them
 * @param complete whether nothing is left to prove
 */
public record MateResult(
    int noWinWithin,
    int winWithin,
    List<Integer> firstMoves,
    List<Integer> line,
    boolean complete) {}
