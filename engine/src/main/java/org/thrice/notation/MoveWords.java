package org.thrice.notation;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The ways in which people and word processors spell moves, results and annotation signs. */
public final class MoveWords {
  private static final Pattern BETWEEN_MOVES =
      Pattern.compile("(?:^|[\\h\\s,]++)(?:\\d++[.…]++)?+[.…]*+");
  private static final String TYPOGRAPHY = "♔♕♖♗♘♚♛♜♝♞–—‑−×";
  private static final String PLAIN = "KQRBNKQRBN----x";

  private static final Map<String, Integer> GLYPHS =
      Map.ofEntries(
          entry("!", 1),
          entry("?", 2),
          entry("!!", 3),
          entry("??", 4),
          entry("!?", 5),
          entry("?!", 6),
          entry("□", 7),
          entry("=", 10),
          entry("∞", 13),
          entry("+=", 14),
          entry("+/=", 14),
          entry("⩲", 14),
          entry("=+", 15),
          entry("=/+", 15),
          entry("⩱", 15),
          entry("+/-", 16),
          entry("±", 16),
          entry("-/+", 17),
          entry("∓", 17),
          entry("+-", 18),
          entry("-+", 19),
          entry("N", 146));

  private MoveWords() {}

  /** Returns the moves of a list such as {@code 1. e4 e5 2.Nf3}, without numbers and result. */
  public static List<String> split(String moves) {
    return BETWEEN_MOVES
        .splitAsStream(plain(moves))
        .filter(word -> !word.isEmpty() && !isRedundant(word) && result(word).isEmpty())
        .toList();
  }

  /** Replaces figurines and typographic signs by their ASCII forms. */
  static String plain(String word) {
    StringBuilder plain = new StringBuilder(word.replace("½", "1/2"));
    for (int i = 0; i < plain.length(); i++) {
      int sign = TYPOGRAPHY.indexOf(plain.charAt(i));
      if (sign >= 0) {
        plain.setCharAt(i, PLAIN.charAt(sign));
      }
    }
    return plain.toString();
  }

  static Optional<Integer> glyph(String word) {
    return Optional.ofNullable(GLYPHS.get(word));
  }

  static Optional<String> result(String word) {
    return switch (word) {
      case "1-0", "1:0" -> Optional.of("1-0");
      case "0-1", "0:1" -> Optional.of("0-1");
      case "1/2-1/2", "1/2:1/2", "1/2" -> Optional.of("1/2-1/2");
      case "*" -> Optional.of("*");
      default -> Optional.empty();
    };
  }

  /** Tells whether a word only repeats what the move before it implies. */
  static boolean isRedundant(String word) {
    return switch (word) {
      case "e.p.", "ep", "+", "++", "#" -> true;
      default -> false;
    };
  }
}
