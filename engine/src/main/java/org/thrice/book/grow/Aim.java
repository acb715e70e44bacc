package org.thrice.book.grow;

import org.thrice.Position;
import org.thrice.book.Popularity;

/**
 * Where a book is to grow.
 *
 * @param start the position to grow from; those that led to it enter the book too
 * @param positions the size of the book at which to stop
 * @param breadth the centipawns that an opponent's move may give up for one ply less of depth
 * @param people what people play; may be empty
 * @param peoplePlies how far from the start their moves are followed
 * @param peoplePercent how many of the new positions are chosen for their popularity alone
 */
public record Aim(
    Position start,
    int positions,
    int breadth,
    Popularity people,
    int peoplePlies,
    int peoplePercent,
    Share share) {}
