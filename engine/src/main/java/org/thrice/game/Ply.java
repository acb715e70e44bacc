package org.thrice.game;

import java.util.List;
import java.util.stream.Stream;
import org.thrice.Move;

/**
 * A move in a game, and what is said about it.
 *
 * @param move the move
 * @param annotations its NAGs, comments and variations, in the order of the text
 */
public record Ply(Move move, List<Annotation> annotations) {
  /** Keeps its own copy of the annotations. */
  public Ply {
    annotations = List.copyOf(annotations);
  }

  /** Returns the annotations of one kind: {@code ply.all(Comment.class)}. */
  public <T extends Annotation> List<T> all(Class<T> kind) {
    return annotations.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Returns this ply with more annotations after its own. */
  public Ply with(Annotation... more) {
    return new Ply(move, Stream.concat(annotations.stream(), Stream.of(more)).toList());
  }
}
