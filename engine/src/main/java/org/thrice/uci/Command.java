package org.thrice.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The commands, in the order in which {@code help} lists them. */
enum Command {
  UCI("", "Names the engine, and lists its options."),
  ISREADY("", "Waits until the engine is ready."),
  SETOPTION("name NAME [value VALUE]", "Sets an option."),
  UCINEWGAME("", "Forgets all earlier searches."),
  POSITION("startpos|fen FEN [moves ...]", "Sets up a position."),
  GO("[depth N|movetime MS|mate N|perft N|...]", "Searches it."),
  STOP("", "Ends the search."),
  PONDERHIT("", "Says that the expected move was played."),
  D("", "Shows the position."),
  EVAL("", "Shows its static evaluation."),
  FLIP("", "Mirrors it, with the colours swapped."),
  BENCH("[DEPTH]", "Searches a fixed set of positions."),
  DEBUG("on|off", "Has no effect."),
  REGISTER("...", "Has no effect."),
  HELP("", "Shows this list."),
  QUIT("", "Exits.");

  private final String word = name().toLowerCase(Locale.ROOT);
  private final String parameters;
  private final String purpose;

  Command(String parameters, String purpose) {
    this.parameters = parameters;
    this.purpose = purpose;
  }

  static Optional<Command> named(String word) {
    for (Command command : values()) {
      if (command.word.equals(word)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  /** Reads up to the first command. As the protocol says, unknown words before it are skipped. */
  static Optional<Command> find(Tokenizer tokens) {
    Optional<Command> command = Optional.empty();
    while (command.isEmpty() && tokens.hasNext()) {
      command = named(tokens.next());
    }
    return command;
  }

  boolean hasParameters() {
    return !parameters.isEmpty();
  }

  static List<String> help() {
    List<String> lines = new ArrayList<>();
    lines.add("Thrice is a Three-Check chess engine. It speaks UCI, with these commands:");
    for (Command command : values()) {
      String usage = command.word + " " + command.parameters;
      lines.add(String.format(Locale.ROOT, "  %-44s %s", usage, command.purpose));
    }
    lines.add("From a shell: thrice uci \"position startpos moves e2e4\" \"go depth 10\"");
    lines.add("To analyse, review or play in a terminal, see 'thrice --help'.");
    return lines;
  }
}
