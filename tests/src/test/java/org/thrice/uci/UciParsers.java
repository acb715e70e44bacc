package org.thrice.uci;

import java.time.Duration;
import org.thrice.InvalidFenException;
import org.thrice.Position;
import org.thrice.Variant;

/** Lets the fuzzer read commands without carrying them out, which could write to any file. */
public final class UciParsers {
  private UciParsers() {}

  /** Returns whether the line was accepted. */
  public static boolean read(String line) {
    Tokenizer tokens = new Tokenizer(line);
    try {
      switch (tokens.next()) {
        case "position" -> PositionCommand.parse(tokens).toPosition(Variant.THREE_CHECK, false);
        case "setoption" -> OptionCommand.parse(tokens);
        case "go" -> {
          GoCommand go = new GoCommand(tokens);
          go.limits(Position.start(), Duration.ofMillis(20), Duration.ofMillis(1));
          return go.firstFault().isEmpty();
        }
        default -> throw new BadCommand("no such command");
      }
      return true;
    } catch (BadCommand | InvalidFenException refusal) {
      return false;
    }
  }
}
