package org.thrice.uci;

import java.time.Duration;
import java.util.List;
import org.thrice.InvalidFenException;
import org.thrice.Position;
import org.thrice.Variant;

/** Lets the fuzzer read commands without carrying them out, which could write to any file. */
public final class UciParsers {
  private UciParsers() {}

  /** Returns whether the line was accepted. */
  public static boolean read(String line) {
    Arguments.toLines(List.of(line.split(" ", -1)));
    Tokenizer tokens = new Tokenizer(line);
    try {
      switch (Command.find(tokens).orElse(Command.HELP)) {
        case POSITION ->
            PositionCommand.parse(tokens).toPosition(Variant.THREE_CHECK, false, note -> {});
        case SETOPTION -> OptionCommand.parse(tokens);
        case BENCH -> BenchCommand.parse(tokens);
        case GO -> {
          if (tokens.peek().equals("perft")) {
            return PerftCommand.parse(tokens).depth() >= 0;
          }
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
