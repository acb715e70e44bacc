package org.thrice.game;

import java.util.List;
import org.thrice.Move;

/**
 * A game's main line, or a line that could have been played in place of the move that it annotates.
 *
 * @param comments those before the first move
 * @param plies the moves, with their annotations
 */
public record Variation(List<Comment> comments, List<Ply> plies) implements Annotation {
  /** Keeps its own copies of the lists. */
  public Variation {
    comments = List.copyOf(comments);
    plies = List.copyOf(plies);
  }

  /** Returns a line of moves without annotations. */
  public static Variation of(List<Move> moves) {
    return new Variation(List.of(), moves.stream().map(move -> new Ply(move, List.of())).toList());
  }

  /** Returns the moves alone. */
  public List<Move> moves() {
    return plies.stream().map(Ply::move).toList();
  }
}
