package org.thrice.uci;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;
import org.thrice.ThriceException;
import org.thrice.Variant;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.nnue.Kernels;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.search.Skill;

/** Carries out the commands that touch the engine or the position, all on one thread, in order. */
final class Worker {

  /** A move is due even if "go mate" finds no win, and its time may be used up by then. */
  private static final Limits CONSOLATION = Limits.none().withNodes(5000);

  private final Connection client;
  private final Settings settings = new Settings();
  private @Nullable Engine engine;
  private @Nullable MateSearch mateSearch;

  /** For "eval" and "bench": the file as it was when the engine read it. */
  private @Nullable Network ownNetwork;

  /** The last position command; none if it was malformed. */
  private @Nullable PositionCommand positionCommand = PositionCommand.START;

  /** What that command means under the current options, once it has been worked out. */
  private @Nullable Position position;

  /** False while the next "isready" has work to do. */
  private boolean prepared;

  private boolean rehearsed;
  private boolean toldOfSlowPath;

  Worker(Connection client) {
    this.client = client;
  }

  List<String> explainEvaluation() {
    return Inspection.evaluation(position(), evaluation(settings.variant()));
  }

  List<String> bench(int depth, Signal signal) {
    return Inspection.bench(evaluation(Variant.THREE_CHECK), depth, signal);
  }

  /** Returns the evaluation that the options choose for a variant. */
  private Evaluation evaluation(Variant variant) {
    Rules rules = new Rules(variant.checksToWin(), false);
    return Evaluation.choose(rules, settings.isOn(Option.USE_NNUE), ownNetwork);
  }

  private void loadNetwork(String file) {
    engine().setNetworkFile(file.isEmpty() ? null : Path.of(file));
    try {
      ownNetwork = file.isEmpty() ? null : NetworkFile.read(Path.of(file));
    } catch (IOException e) {
      throw new BadCommand("the network " + file + " can no longer be read");
    }
  }

  void setOption(Option option, String value) {
    boolean hadPosition = position != null;
    if (option == Option.THREADS) {
      mateSearch = null;
    }
    switch (option) {
      case HASH -> resizeHash(Integer.parseInt(value));
      case THREADS -> engine().setThreads(Integer.parseInt(value));
      case CLEAR_HASH -> engine().newGame();
      case USE_NNUE -> engine().setUseNetwork(Boolean.parseBoolean(value));
      case EVAL_FILE -> loadNetwork(value);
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
    prepared = false;
  }

  /** After a refusal there is no position: the one before is not what the client has. */
  void setPosition(Words words) {
    PositionCommand earlier = positionCommand;
    Position reached = position;
    refusePosition();
    positionCommand = PositionCommand.parse(words);
    // A client sends the whole game before each move, and reading it takes time off the clock.
    if (earlier != null && reached != null && positionCommand.continues(earlier)) {
      position = positionCommand.play(reached, earlier.moves().size());
    }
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
      rehearse();
      engine().warmUp(settings.variant(), signal);
      prepared = !signal.isStopped();
      if (prepared) {
        collectGarbage();
      }
    }
  }

  /** Goes through a move in silence, so that the code around the search is loaded too. */
  private void rehearse() {
    if (!rehearsed) {
      rehearsed = true;
      Worker understudy = new Worker(Connection.toNobody());
      understudy.setPosition(new Words("startpos moves e2e4"));
      understudy.search(new Go(new GoCommand(new Words("btime 1000 depth 2"))));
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
    // Within a game an "isready" may come on the clock, so it is too late to warm up.
    prepared = true;
    boolean withWdl = settings.isOn(Option.SHOW_WDL);
    AtomicReference<@Nullable SearchResult> latest = new AtomicReference<>();
    try {
      latest.set(
          think(
              root,
              go,
              progress -> {
                latest.set(progress);
                client.send(InfoLines.of(progress, withWdl));
              }));
    } catch (RuntimeException | Error e) {
      client.inform("the search failed: " + e);
    }
    SearchResult result = latest.get();
    return result == null ? lastResort(root) : InfoLines.closing(result, withWdl);
  }

  private SearchResult think(Position root, Go go, Consumer<SearchResult> progress) {
    Duration overhead = Duration.ofMillis(settings.number(Option.MOVE_OVERHEAD));
    Engine searcher = engine();
    setStyle(searcher, go.command.infinite);
    tellOfSlowPath();
    Limits limits =
        go.command.limits(root, overhead, go.age()).withLines(settings.number(Option.MULTI_PV));
    go.command.firstFault().ifPresent(client::inform);
    if (!go.command.isForSolver()) {
      return searcher.search(root, limits, go.signal, progress);
    }
    return mateSearch()
        .run(root, go, limits, progress)
        .orElseGet(() -> searcher.search(root, CONSOLATION, go.signal, progress));
  }

  private MateSearch mateSearch() {
    if (mateSearch == null) {
      mateSearch = new MateSearch(client, settings.number(Option.THREADS));
    }
    return mateSearch;
  }

  /** Analysis mode overrides any handicap. An infinite search only does without variety. */
  private void setStyle(Engine searcher, boolean infinite) {
    boolean analysing = settings.isOn(Option.ANALYSE_MODE);
    searcher.setOpeningVariety(!analysing && !infinite && settings.isOn(Option.OPENING_VARIETY));
    if (!analysing && settings.isOn(Option.LIMIT_STRENGTH)) {
      searcher.setElo(settings.number(Option.ELO));
    } else {
      searcher.setSkillLevel(analysing ? Skill.FULL_STRENGTH : settings.number(Option.SKILL_LEVEL));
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
