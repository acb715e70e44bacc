package org.thrice.notation;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The ways in which people and word processors spell moves and results. */
public final class MoveWords {
  private static final Pattern BETWEEN_MOVES =
      Pattern.compile("(?:[\\h\\s,]++|^)(?:\\d++[.…]++)?+[.…]*+");

  /** Phones put one of these unseen signs after a figurine, to have it drawn as text or emoji. */
  private static final Pattern FIGURINE_STYLE = Pattern.compile("\\uFE0E|\\uFE0F");

  private static final String TYPOGRAPHY = "♔♕♖♗♘♚♛♜♝♞–—‑−×†‡";
  private static final String PLAIN = "KQRBNKQRBN----x+#";

  private MoveWords() {}

  /**
   * Returns the moves of a list such as {@code 1. e4 e5 2.Nf3}, without numbers, signs and result.
   */
  public static List<String> split(String moves) {
    return BETWEEN_MOVES
        .splitAsStream(plain(moves))
        .filter(word -> !word.isEmpty() && !isRedundant(word) && result(word).isEmpty())
        .filter(word -> Nags.of(word).isEmpty())
        .map(word -> word.substring(0, word.length() - Nags.gluedTo(word).length()))
        .toList();
  }

  /** Replaces figurines and typographic signs by their ASCII forms. */
  public static String plain(String word) {
    StringBuilder plain =
        new StringBuilder(FIGURINE_STYLE.matcher(word).replaceAll("").replace("½", "1/2"));
    for (int i = 0; i < plain.length(); i++) {
      int sign = TYPOGRAPHY.indexOf(plain.charAt(i));
      if (sign >= 0) {
        plain.setCharAt(i, PLAIN.charAt(sign));
      }
    }
    return plain.toString();
  }

  /** Returns the standard form of a result, which for a game that nobody won or drew is a star. */
  public static Optional<String> result(String word) {
    return switch (word.replace(" ", "")) {
      case "1-0", "1:0", "+:-", "1F-0F", "1-O" -> Optional.of("1-0");
      case "0-1", "0:1", "-:+", "0F-1F", "O-1" -> Optional.of("0-1");
      case "1/2-1/2", "1/2:1/2", "1/2", "0.5-0.5", "=-=" -> Optional.of("1/2-1/2");
      case "*", "0:0", "-:-", "-/-", "0F-0F", "1/2-0", "0-1/2" -> Optional.of("*");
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
