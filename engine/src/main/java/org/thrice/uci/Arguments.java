package org.thrice.uci;

import java.util.ArrayList;
import java.util.List;

/** Turns the arguments of {@code thrice uci} into lines. */
final class Arguments {
  private Arguments() {}

  /**
   * Each argument is a line, so commands are usually quoted. They need not be: a bare command such
   * as {@code go} takes the arguments after it, up to the next command.
   */
  static List<String> toLines(List<String> arguments) {
    List<String> lines = new ArrayList<>();
    boolean takesMore = false;
    for (String argument : arguments) {
      if (takesMore && Command.named(new Tokenizer(argument).next()).isEmpty()) {
        int last = lines.size() - 1;
        lines.set(last, lines.get(last) + " " + argument);
      } else {
        lines.addAll(argument.lines().toList());
        takesMore = Command.named(argument).filter(Command::hasParameters).isPresent();
      }
    }
    return lines;
  }
}
