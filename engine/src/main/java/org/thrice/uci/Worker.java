package org.thrice.uci;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;
import org.thrice.ThriceException;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Kernels;
import org.thrice.eval.Network;
import org.thrice.eval.NetworkFile;

/** Carries out the commands that touch the engine or the position, all on one thread, in order. */
final class Worker {
  private static final int FULL_STRENGTH = Integer.parseInt(Option.SKILL_LEVEL.standard);

  private final Connection client;
  private final Settings settings = new Settings();
  private @Nullable Engine engine;

  /** The last position command; none if it was malformed. */
  private @Nullable PositionCommand positionCommand = PositionCommand.START;

  /** What that command means under the current options, once it has been worked out. */
  private @Nullable Position position;

  private boolean prepared;
  private boolean toldOfSlowPath;

  Worker(Connection client) {
    this.client = client;
  }

  /** Returns the evaluation that the options choose for a variant's rules. */
  Evaluation evaluation(Rules rules) throws IOException {
    String file = settings.text(Option.EVAL_FILE);
    if (!settings.isOn(Option.USE_NNUE) || !Evaluation.networkSuits(rules)) {
      return Evaluation.HANDCRAFTED;
    }
    return new Evaluation(file.isEmpty() ? Network.builtIn() : NetworkFile.read(Path.of(file)));
  }

  void setOption(Option option, String value) {
    boolean hadPosition = position != null;
    switch (option) {
      case HASH -> resizeHash(Integer.parseInt(value));
      case THREADS -> engine().setThreads(Integer.parseInt(value));
      case CLEAR_HASH -> engine().newGame();
      case USE_NNUE -> engine().setUseNetwork(Boolean.parseBoolean(value));
      case EVAL_FILE -> engine().setNetworkFile(value.isEmpty() ? null : Path.of(value));
      case VARIANT, CHESS960 -> position = null;
      default -> {}
    }
    prepared &=
        switch (option) {
          case VARIANT, THREADS, USE_NNUE, EVAL_FILE -> value.equals(settings.text(option));
          default -> true;
        };
    settings.set(option, value);
    if (hadPosition && position == null) {
      // The client learns now if its position is none under the new rules.
      position();
    }
  }

  void newGame() {
    engine().newGame();
  }

  /** After a refusal there is no position: the one before is not what the client has. */
  void setPosition(Words words) {
    refusePosition();
    positionCommand = PositionCommand.parse(words);
    position();
  }

  void refusePosition() {
    position = null;
    positionCommand = null;
  }

  Position position() {
    if (positionCommand == null) {
      throw new BadCommand("there is no position, since the last one was refused");
    }
    if (position == null) {
      position = positionCommand.toPosition(settings.variant(), settings.isOn(Option.CHESS960));
    }
    return position;
  }

  /** Does all that could otherwise happen on the clock. */
  void prepare(Signal signal) {
    if (!prepared && !signal.isStopped()) {
      engine().warmUp(settings.variant(), signal);
      prepared = !signal.isStopped();
      if (prepared) {
        collectGarbage();
      }
    }
  }

  /** Searches, and returns the closing lines. They end in a best move whatever goes wrong. */
  List<String> search(Go go) {
    Position root;
    try {
      root = position();
    } catch (BadCommand | ThriceException e) {
      // The cause was named when the position was refused.
      return List.of(InfoLines.NO_MOVE);
    }
    try {
      SearchResult result = think(root, go);
      List<String> lines = new ArrayList<>(InfoLines.of(result, settings.isOn(Option.SHOW_WDL)));
      lines.add(InfoLines.bestMove(result));
      return lines;
    } catch (RuntimeException | Error e) {
      client.inform("the search failed: " + e);
      return lastResort(root);
    }
  }

  private SearchResult think(Position root, Go go) {
    Duration overhead = Duration.ofMillis(settings.number(Option.MOVE_OVERHEAD));
    Engine searcher = engine();
    setStyle(searcher, go.command.infinite);
    tellOfSlowPath();
    Limits limits =
        go.command.limits(root, overhead, go.age()).withLines(settings.number(Option.MULTI_PV));
    if (!go.command.faults.isEmpty()) {
      client.inform(go.command.faults.get(0));
    }
    boolean withWdl = settings.isOn(Option.SHOW_WDL);
    return searcher.search(
        root, limits, go.signal, progress -> client.send(InfoLines.of(progress, withWdl)));
  }

  /** Analysis is always the engine's honest best. */
  private void setStyle(Engine searcher, boolean infinite) {
    boolean analysing = settings.isOn(Option.ANALYSE_MODE);
    searcher.setOpeningVariety(!analysing && !infinite && settings.isOn(Option.OPENING_VARIETY));
    if (!analysing && settings.isOn(Option.LIMIT_STRENGTH)) {
      searcher.setElo(settings.number(Option.ELO));
    } else {
      searcher.setSkillLevel(analysing ? FULL_STRENGTH : settings.number(Option.SKILL_LEVEL));
    }
  }

  private void tellOfSlowPath() {
    if (!toldOfSlowPath && settings.isOn(Option.USE_NNUE) && !Kernels.hasVectorModule()) {
      toldOfSlowPath = true;
      client.inform(Kernels.SLOW_PATH_NOTICE);
    }
  }

  private static List<String> lastResort(Position root) {
    List<Move> moves = root.legalMoves();
    return moves.isEmpty()
        ? List.of(InfoLines.NO_MOVE)
        : List.of(
            "info depth 0 multipv 1 score cp 0 pv " + moves.get(0), "bestmove " + moves.get(0));
  }

  private void resizeHash(int megabytes) {
    try {
      engine().setHash(megabytes);
    } finally {
      collectGarbage();
    }
  }

  /**
   * Gives dropped tables back to the system, and moves new ones to where no collection copies them.
   */
  private static void collectGarbage() {
    System.gc();
  }

  private Engine engine() {
    if (engine == null) {
      engine = new Engine();
    }
    return engine;
  }
}
