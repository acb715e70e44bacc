package org.thrice.lab.match;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.thrice.Variant;
import org.thrice.board.Color;

/** Any UCI engine. After a crash or a stall it is started anew for the next game. */
final class UciPlayer extends Player {
  static final String VARIANT_OPTION = "UCI_Variant";

  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** How long after its flag has fallen an engine is taken to have stalled. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final List<String> command;
  private final Map<String, String> options;
  private @Nullable Process process;
  private @Nullable UciConnection connection;

  UciPlayer(List<String> command, Map<String, String> options, TimeControl control) {
    super(control);
    this.command = command;
    this.options = options;
  }

  @Override
  void newGame() throws Fault, InterruptedException {
    ask("ucinewgame\nisready", "readyok", PATIENCE);
  }

  @Override
  String move(Turn turn) throws Fault, InterruptedException {
    String moves = turn.moves().isEmpty() ? "" : " moves " + String.join(" ", turn.moves());
    Duration patience = control.isClock() ? GRACE.plusMillis(turn.own().millis()) : PATIENCE;
    String[] words =
        ask("position fen " + turn.fen() + moves + "\n" + go(turn), "bestmove", patience)
            .split("\\s+", 3);
    return words.length > 1 ? words[1] : "";
  }

  @Override
  public void close() {
    if (process != null) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    process = null;
    connection = null;
  }

  private String go(Turn turn) {
    if (!control.isClock()) {
      return "go nodes " + control.nodes();
    }
    Clock other = turn.other().control().isClock() ? turn.other() : turn.own();
    Clock white = turn.board().sideToMove() == Color.WHITE ? turn.own() : other;
    Clock black = turn.board().sideToMove() == Color.WHITE ? other : turn.own();
    return String.format(
            Locale.ROOT,
            "go wtime %d btime %d winc %d binc %d",
            white.millis(),
            black.millis(),
            white.control().incrementMillis(),
            black.control().incrementMillis())
        + (turn.own().movesToGo() > 0 ? " movestogo " + turn.own().movesToGo() : "");
  }

  private String ask(String question, String answer, Duration patience)
      throws Fault, InterruptedException {
    try {
      UciConnection engine = connection == null ? start() : connection;
      engine.send(question);
      List<String> lines = engine.until(answer, patience);
      return lines.get(lines.size() - 1).strip();
    } catch (IOException | TimeoutException e) {
      close();
      Fault.Kind kind = e instanceof IOException ? Fault.Kind.CRASH : Fault.Kind.STALL;
      throw new Fault(kind, String.valueOf(e.getMessage()));
    }
  }

  private UciConnection start() throws IOException, InterruptedException, TimeoutException {
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    UciConnection engine = new UciConnection(process.getOutputStream(), process.getInputStream());
    connection = engine;
    engine.send("uci");
    setOptions(engine, String.join("\n", engine.until("uciok", PATIENCE)).toLowerCase(Locale.ROOT));
    // An engine may warm up now, while no clock runs.
    engine.send("isready");
    engine.until("readyok", PATIENCE);
    return engine;
  }

  /**
   * An engine would pass over an option that it lacks, and the match would measure the wrong thing.
   * Only ordinary chess goes without saying.
   */
  private void setOptions(UciConnection engine, String declared) throws IOException {
    for (Map.Entry<String, String> option : options.entrySet()) {
      if (declared.contains("option name " + option.getKey().toLowerCase(Locale.ROOT) + " type")) {
        engine.send("setoption name " + option.getKey() + " value " + option.getValue());
      } else if (!option.equals(Map.entry(VARIANT_OPTION, Variant.CHESS.id()))) {
        throw new IOException("it has no option '" + option.getKey() + "'");
      }
    }
  }
}
