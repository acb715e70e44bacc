package org.thrice.book.grow;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.book.Popularity;
import org.thrice.book.Visit;

/**
 * The people whose moves a book is to answer.
 *
 * @param popularity what they play; may be empty
 * @param plies how far from the start they are followed
 * @param percent how many of the new positions are chosen for their sake alone
 * @param thorough in this many of the most visited positions every legal move is expected, since
 *     the games of good players lack the blunders that others need to be warned of
 */
public record Audience(Popularity popularity, int plies, int percent, int thorough) {
  /** Returns the positions that they need, the most urgent first. One may come twice. */
  List<Visit> wishes(Position start) {
    List<Visit> visits = popularity.mostVisited(start, plies);
    List<Visit> wishes = new ArrayList<>();
    for (Visit visit : visits.stream().limit(thorough).toList()) {
      wishes.add(visit);
      Position position = visit.position();
      for (Move move : position.legalMoves()) {
        wishes.add(new Visit(position.play(move), position.key(), 0));
      }
    }
    wishes.addAll(visits);
    return wishes;
  }
}
