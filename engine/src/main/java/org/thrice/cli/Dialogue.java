package org.thrice.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.thrice.ThriceException;
import org.thrice.cli.terminal.Prompt;
import org.thrice.cli.terminal.Streams;
import org.thrice.io.Printable;
import org.thrice.report.Wording;

/**
 * The loop of every interactive command: ask for a line, and obey it. A line that fails gets a
 * message, and the dialogue goes on.
 */
final class Dialogue {
  private static final List<String> QUIT = List.of("quit", "exit", "q");

  private final Streams streams;
  private final Map<String, Consumer<String>> commands = new LinkedHashMap<>();
  private final StringBuilder help = new StringBuilder();
  private @Nullable Runnable afterPause;
  private boolean ended;

  Dialogue(Streams streams) {
    this.streams = streams;
  }

  /**
   * Adds a command that takes nothing after its name.
   *
   * @param names as the help shows them: {@code quit, q}
   */
  void on(String names, String meaning, Runnable action) {
    on(
        names,
        "",
        meaning,
        argument -> {
          if (!argument.isEmpty()) {
            throw new Failure("Type the command alone, without " + Printable.quote(argument) + ".");
          }
          action.run();
        });
  }

  /** Adds a command that is given the rest of its line, which the help calls {@code label}. */
  void on(String names, String label, String meaning, Consumer<String> action) {
    List.of(names.split(", ")).forEach(name -> commands.put(name, action));
    help.append(Wording.format("  %-17s %s\n", names + " " + label, meaning));
  }

  /**
   * Goes on until the user leaves, the input ends or {@link #end} is called.
   *
   * @param question may change while the user thinks, as a clock does
   * @param otherwise takes each line that is no command, such as a move or an empty line
   */
  void run(Supplier<String> question, Consumer<String> otherwise) {
    List.of("help", "?").forEach(name -> commands.put(name, argument -> showHelp()));
    on(String.join(", ", QUIT), "Leave; so do Ctrl-D, and Ctrl-C on an empty line", this::end);
    try (Prompt prompt = Prompt.open(streams, commands.keySet())) {
      while (!ended) {
        Runnable next = afterPause;
        afterPause = null;
        if (next == null) {
          prompt.ask(question).ifPresentOrElse(line -> obey(line.strip(), otherwise), this::end);
        } else {
          pause(prompt, next);
        }
      }
    } catch (IOException e) {
      throw new Failure("can't read standard input", e);
    }
  }

  /** On a terminal, lets the user read the screen before the next step scrolls it away. */
  void pauseBefore(Runnable next) {
    if (Prompt.isOnTerminal(streams)) {
      afterPause = next;
    } else {
      next.run();
    }
  }

  void end() {
    ended = true;
  }

  /** Reads a command's count, which may be left out. */
  static int count(String argument, int usual, int most) {
    if (argument.isEmpty()) {
      return usual;
    }
    int count = argument.matches("\\d{1,9}") ? Integer.parseInt(argument) : 0;
    if (count < 1 || count > most) {
      throw new Failure(Printable.quote(argument) + " is not a number from 1 to " + most + ".");
    }
    return count;
  }

  private void pause(Prompt prompt, Runnable next) throws IOException {
    prompt
        .ask(() -> "Press Enter to go on. ")
        .filter(line -> !QUIT.contains(line.strip().toLowerCase(Locale.ROOT)))
        .ifPresentOrElse(line -> next.run(), this::end);
  }

  private void showHelp() {
    streams.print("Type a move like Nf3 or g1f3, or:\n" + help);
  }

  private void obey(String line, Consumer<String> otherwise) {
    String[] words = line.split("\\s+", 2);
    Consumer<String> command = commands.get(words[0].toLowerCase(Locale.ROOT));
    try {
      if (command == null) {
        otherwise.accept(line);
      } else {
        command.accept(words.length > 1 ? words[1] : "");
      }
    } catch (Failure | ThriceException e) {
      boolean meantAsCommand = command == null && words[0].matches("\\p{L}+");
      streams.print(Printable.of(String.valueOf(e.getMessage())) + "\n");
      streams.print(meantAsCommand ? "Type help for the commands.\n" : "");
    }
  }
}
