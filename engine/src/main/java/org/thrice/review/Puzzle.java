package org.thrice.review;

import java.util.List;
import org.thrice.Move;
import org.thrice.Position;

/**
 * A position in which exactly one move wins fastest.
 *
 * @param moves the winner's moves until the win
 * @param line starts with that one move
 */
public record Puzzle(Position position, int moves, List<Move> line) {}
