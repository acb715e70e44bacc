package org.thrice.notation;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The signs that stand for numeric annotation glyphs (NAGs), in ASCII and in Unicode. */
public final class Nags {
  private static final Map<Integer, String> SIGNS =
      Map.ofEntries(
          entry(1, "!"),
          entry(2, "?"),
          entry(3, "!! ‼"),
          entry(4, "?? ⁇"),
          entry(5, "!? ⁉"),
          entry(6, "?! ⁈"),
          entry(7, "□"),
          entry(10, "= =="),
          entry(13, "∞ ~"),
          entry(14, "+= +/= ⩲"),
          entry(15, "=+ =/+ ⩱"),
          entry(16, "+/- ±"),
          entry(17, "-/+ ∓"),
          entry(18, "+-"),
          entry(19, "-+"),
          entry(20, "+--"),
          entry(21, "--+"),
          entry(22, "⨀ ⊙"),
          entry(26, "○"),
          entry(32, "⟳ ↻"),
          entry(36, "↑"),
          entry(40, "→"),
          entry(44, "=/∞ =∞ ∞/= ∞= =/~ ~/= ⯹ ©"),
          entry(132, "⇆ ⇄"),
          entry(138, "⨁ ⊕"),
          entry(140, "∆ Δ"),
          entry(142, "⌓"),
          entry(146, "N TN"));

  private static final Map<String, Integer> BY_SIGN =
      SIGNS.entrySet().stream()
          .flatMap(
              nag ->
                  Stream.of(nag.getValue().split(" ", -1)).map(sign -> entry(sign, nag.getKey())))
          .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  /** A move up to its promotion or its last square, before any marks. */
  private static final Pattern MOVE =
      Pattern.compile(
          "[a-h]?[1-8]?[-x:]?[a-h][18]=?[NBRQnbrq]|.{0,5}[a-h][1-8]|[O0o](?:-?[O0o]){1,2}");

  private Nags() {}

  /** Returns the number that a sign stands for. */
  public static Optional<Integer> of(String sign) {
    return Optional.ofNullable(BY_SIGN.get(sign));
  }

  /** Returns a NAG's usual sign, or else its number as PGN writes it. */
  public static String sign(int number) {
    return SIGNS.getOrDefault(number, "$" + number).split(" ", -1)[0];
  }

  /** Returns the sign that is glued to the end of a move, as in {@code e6+=}, or nothing. */
  static String gluedTo(String word) {
    Matcher move = MOVE.matcher(word);
    if (!move.lookingAt()) {
      return "";
    }
    String suffix = word.substring(move.end());
    String afterCheckMark = suffix.replaceFirst("^[+#]", "");
    return Stream.of(suffix, afterCheckMark).filter(BY_SIGN::containsKey).findFirst().orElse("");
  }
}
