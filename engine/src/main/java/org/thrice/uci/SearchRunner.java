package org.thrice.uci;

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

/** Answers a {@code go}: sends the {@code info} lines, and has a best move whatever goes wrong. */
final class SearchRunner {
  private final Connection client;
  private final ConfiguredEngine engine;
  private final OptionValues options;
  private boolean warnedOfSpeed;

  SearchRunner(Connection client, ConfiguredEngine engine, OptionValues options) {
    this.client = client;
    this.engine = engine;
    this.options = options;
  }

  /** Returns the {@code bestmove} line, as soon as the client may have it. */
  String run(CurrentPosition position, PendingSearch search) {
    String bestMove =
        position.find().map(root -> searchAndReport(root, search)).orElse(Replies.NO_MOVE);
    search.awaitRelease();
    return bestMove;
  }

  private String searchAndReport(Position root, PendingSearch search) {
    boolean withWdl = options.isOn(Option.SHOW_WDL);
    AtomicReference<@Nullable SearchResult> latest = new AtomicReference<>();
    Consumer<SearchResult> progress =
        step -> {
          latest.set(step);
          client.send(Replies.info(step, withWdl));
        };
    try {
      latest.set(search(root, search, progress));
    } catch (RuntimeException | Error e) {
      client.sendError("the search failed: " + e);
    }
    SearchResult result = latest.get();
    if (result == null) {
      return reportAnyMove(root);
    }
    client.send(Replies.info(result, withWdl));
    return Replies.bestMove(result.bestLine().moves());
  }

  private SearchResult search(
      Position root, PendingSearch search, Consumer<SearchResult> progress) {
    GoCommand go = search.command;
    engine.setStrength(go.infinite);
    warnOfSpeed();
    Duration overhead = Duration.ofMillis(options.number(Option.MOVE_OVERHEAD));
    Limits limits =
        go.limits(root, overhead, search.age()).withLines(options.number(Option.MULTI_PV));
    go.firstFault().ifPresent(client::sendError);
    if (go.mate() > 0) {
      return new GoMate(client, engine).run(root, search, limits, progress);
    }
    return engine
        .book
        .answer(root, go)
        .orElseGet(() -> engine.get().search(root, limits, search.signal, progress));
  }

  private void warnOfSpeed() {
    if (!warnedOfSpeed && options.isOn(Option.USE_NNUE)) {
      warnedOfSpeed = true;
      Engine.speedWarning().ifPresent(client::sendInfo);
    }
  }

  private String reportAnyMove(Position root) {
    List<Move> line = root.legalMoves().stream().limit(1).toList();
    line.forEach(move -> client.send("info depth 0 multipv 1 score cp 0 pv " + move));
    return Replies.bestMove(line);
  }
}
