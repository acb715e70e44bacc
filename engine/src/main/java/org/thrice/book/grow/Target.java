package org.thrice.book.grow;

import org.thrice.Position;

/**
 * Where a book is to grow.
 *
 * @param start the position to grow from; those that led to it enter the book too
 * @param positions the size of the book at which to stop
 * @param mainLine the plies that the main line must have, even if the book then outgrows that size
 * @param breadth the centipawns that an opponent's move may give up for one ply less of depth
 */
public record Target(
    Position start,
    int positions,
    int mainLine,
    int breadth,
    OpponentModel opponents,
    Partition partition) {}
