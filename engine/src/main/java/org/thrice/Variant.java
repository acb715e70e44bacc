package org.thrice;

import java.util.Locale;
import java.util.Optional;
import org.thrice.board.Rules;

/** The games that Thrice plays. Each can also be played as Chess960. */
public enum Variant {
  /** The third check wins. */
  THREE_CHECK("3check", Rules.THREE_CHECK),
  /** The fifth check wins. */
  FIVE_CHECK("5check", Rules.FIVE_CHECK),
  /** Ordinary chess. */
  CHESS("chess", Rules.CHESS);

  private final String id;
  private final int checksToWin;

  Variant(String id, Rules rules) {
    this.id = id;
    checksToWin = rules.checksToWin();
  }

  /** Returns the variant with this name, in any spelling that GUIs and PGN files use. */
  public static Optional<Variant> named(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replace("-", "").replace(" ", "").replace("_", "");
    return switch (plain) {
      case "3check", "threecheck" -> Optional.of(THREE_CHECK);
      case "5check", "fivecheck" -> Optional.of(FIVE_CHECK);
      case "chess", "standard" -> Optional.of(CHESS);
      default -> Optional.empty();
    };
  }

  /** Returns the name in UCI: {@code 3check}, {@code 5check} or {@code chess}. */
  public String id() {
    return id;
  }

  /** Returns how many checks win, or 0 if they are not counted. */
  public int checksToWin() {
    return checksToWin;
  }
}
