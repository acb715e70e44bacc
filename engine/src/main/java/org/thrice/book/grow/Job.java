package org.thrice.book.grow;

import java.util.List;
import org.thrice.Move;

/**
 * One search: for the best move of a position among those that have no value yet.
 *
 * @param isNew whether the position enters the book with it
 */
record Job(Node node, List<Move> moves, boolean isNew) {}
