package org.thrice.search;

import java.util.List;

/**
 * A line of play and what the search makes of it.
 *
 * @param moves packed moves; none if the game is over
 * @param score for the side to move, as in {@link Scores}
 * @param bound a {@link Bound}
 */
public record Variation(List<Integer> moves, int score, int bound, int depth, int selDepth) {}
