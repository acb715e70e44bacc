package org.thrice.book;

import org.thrice.Position;

/**
 * A position that people's games come to.
 *
 * @param position with the likeliest of the lines that lead to it
 * @param parentKey the key of the position before it in that line
 * @param share of all games, from 0 to 1, by any order of moves
 */
public record Visit(Position position, long parentKey, double share) {
  Visit plus(Visit other) {
    Visit likelier = other.share > share ? other : this;
    return new Visit(likelier.position, likelier.parentKey, share + other.share);
  }
}
