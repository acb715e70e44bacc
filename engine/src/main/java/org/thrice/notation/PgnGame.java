package org.thrice.notation;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game as PGN writes it. Its moves are still text, since their meaning depends on the variant.
 *
 * @param line where it starts in its file
 * @param tags in their order
 * @param result {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}
 */
public record PgnGame(long line, Map<String, String> tags, Sequence mainLine, String result) {
  public PgnGame {
    tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
  }

  /** Returns a tag's value, unless it is blank or missing. People get the name's case wrong. */
  public Optional<String> tag(String name) {
    return tags.entrySet().stream()
        .filter(tag -> tag.getKey().equalsIgnoreCase(name))
        .map(tag -> tag.getValue().strip())
        .filter(value -> !value.isEmpty() && !value.equals("?"))
        .findFirst();
  }

  /** The main line or a variation, with the comments before its first move. */
  public record Sequence(List<String> comments, List<Ply> plies) {
    public Sequence {
      comments = List.copyOf(comments);
      plies = List.copyOf(plies);
    }

    /** Returns a sequence of bare moves. */
    public static Sequence of(List<String> moves) {
      return new Sequence(
          List.of(),
          moves.stream().map(move -> new Ply(move, 0, List.of(), List.of(), List.of())).toList());
    }
  }

  /**
   * A move and what follows it.
   *
   * @param glyphs its numeric annotation glyphs (NAGs)
   * @param variations what could have been played in its place
   */
  public record Ply(
      String move,
      long line,
      List<Integer> glyphs,
      List<String> comments,
      List<Sequence> variations) {
    public Ply {
      glyphs = List.copyOf(glyphs);
      comments = List.copyOf(comments);
      variations = List.copyOf(variations);
    }
  }
}
