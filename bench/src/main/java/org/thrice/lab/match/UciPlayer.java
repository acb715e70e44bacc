package org.thrice.lab.match;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.thrice.Variant;

/** Any UCI engine. After a crash or a stall it is started anew for the next game. */
final class UciPlayer extends Player {
  static final String VARIANT_OPTION = "UCI_Variant";

  private static final long READY_MILLIS = 120_000;

  /** How long after its flag has fallen an engine is taken to have stalled. */
  private static final long GRACE_MILLIS = 5000;

  private final List<String> command;
  private final Map<String, String> options;
  private @Nullable UciProcess process;

  UciPlayer(List<String> command, Map<String, String> options) {
    this.command = command;
    this.options = options;
  }

  @Override
  void newGame() throws Fault, InterruptedException {
    ask("ucinewgame\nisready", "readyok", READY_MILLIS);
  }

  @Override
  String move(Turn turn) throws Fault, InterruptedException {
    String moves = turn.moves().isEmpty() ? "" : " moves " + String.join(" ", turn.moves());
    long timeout = turn.pace().isClock() ? turn.ownMillis() + GRACE_MILLIS : READY_MILLIS;
    String[] words =
        ask("position fen " + turn.fen() + moves + "\n" + go(turn), "bestmove", timeout)
            .split("\\s+", 3);
    return words.length > 1 ? words[1] : "";
  }

  @Override
  public void close() {
    if (process != null) {
      process.close();
      process = null;
    }
  }

  private static String go(Turn turn) {
    Pace pace = turn.pace();
    if (!pace.isClock()) {
      return "go nodes " + pace.nodes();
    }
    return String.format(
            Locale.ROOT,
            "go wtime %d btime %d winc %d binc %d",
            turn.whiteMillis(),
            turn.blackMillis(),
            pace.incrementMillis(),
            pace.incrementMillis())
        + (turn.movesToGo() > 0 ? " movestogo " + turn.movesToGo() : "");
  }

  private String ask(String question, String answer, long timeoutMillis)
      throws Fault, InterruptedException {
    try {
      if (process == null) {
        process = new UciProcess(command);
        configure(process);
      }
      process.send(question);
      List<String> lines = process.await(answer, timeoutMillis);
      return lines.get(lines.size() - 1);
    } catch (Fault fault) {
      close();
      throw fault;
    }
  }

  /**
   * An engine would pass over an option that it lacks, and the match would measure the wrong thing.
   * Only ordinary chess goes without saying.
   */
  private void configure(UciProcess engine) throws Fault, InterruptedException {
    engine.send("uci");
    String declared =
        String.join("\n", engine.await("uciok", READY_MILLIS)).toLowerCase(Locale.ROOT);
    for (Map.Entry<String, String> option : options.entrySet()) {
      if (declared.contains("option name " + option.getKey().toLowerCase(Locale.ROOT) + " type")) {
        engine.send("setoption name " + option.getKey() + " value " + option.getValue());
      } else if (!option.equals(Map.entry(VARIANT_OPTION, Variant.CHESS.id()))) {
        throw new Fault(Fault.Kind.CRASH, "it has no option '" + option.getKey() + "'");
      }
    }
    // Thrice finishes its warm-up only for an "isready" that comes before the first game.
    engine.send("isready");
    engine.await("readyok", READY_MILLIS);
  }
}
