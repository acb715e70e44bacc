package org.thrice.cli;

import java.time.Duration;
import java.util.List;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Solver;
import org.thrice.analysis.Explanation;
import org.thrice.book.Book;
import org.thrice.cli.terminal.Interrupt;
import org.thrice.cli.terminal.Streams;
import org.thrice.report.text.AnalysisText;
import org.thrice.report.text.BookText;

/**
 * What the engine says of the positions on an analysis board. Its hash table is never cleared, so
 * that what it has found in a variation still counts after a step back.
 */
final class ExploreAnalysis {
  private static final int MAX_LINES = 100;
  private static final int MAX_SECONDS = 86_400;
  private static final int USUAL_WIN_LENGTH = 4;

  private final Streams streams;
  private final Engine engine;
  private final Book book;
  private final Limits stepLimits;
  private final Solver solver = new Solver();
  private int lineCount;
  private List<Line> shown = List.of();

  ExploreAnalysis(Streams streams, Engine engine, Book book, Limits stepLimits, int lineCount) {
    this.streams = streams;
    this.book = book;
    this.engine = engine;
    this.stepLimits = stepLimits;
    this.lineCount = lineCount;
  }

  /** Shows the best lines of a position that has just been reached, unless the game is over. */
  void step(Position position) {
    shown = List.of();
    if (!position.legalMoves().isEmpty()) {
      search(position, stepLimits);
    }
  }

  /** Without a number of seconds it thinks until Ctrl-C. */
  void go(Position position, String seconds) {
    requireMoves(position);
    Duration time = Duration.ofSeconds(Dialogue.count(seconds, MAX_SECONDS, MAX_SECONDS));
    streams.print(seconds.isEmpty() ? "Ctrl-C stops the search.\n" : "");
    search(position, Limits.none().withTime(time));
  }

  void lines(Position position, String count) {
    requireMoves(position);
    lineCount = Dialogue.count(count, lineCount, MAX_LINES);
    search(position, stepLimits);
  }

  /** Returns the first move of one of the lines that were shown last. */
  Move firstMove(Position position, String rank) {
    requireMoves(position);
    return shown.get(Dialogue.count(rank, 1, shown.size()) - 1).moves().get(0);
  }

  void threat(Position position) {
    requireMoves(position);
    streams.print(AnalysisText.threats(Explanation.of(position, engine), streams.style()));
  }

  void book(Position position) {
    streams.print(BookText.moves(book, position, streams.style()));
  }

  void solve(Position position, String moves) {
    requireMoves(position);
    int within = Dialogue.count(moves, USUAL_WIN_LENGTH, Solver.MAX_MOVES);
    Interrupt.untilCtrlC(
        signal -> LiveSearch.solve(streams, solver, position, within, Limits.none(), signal));
  }

  private void search(Position position, Limits limits) {
    Limits asked = limits.withLines(lineCount);
    shown =
        Interrupt.untilCtrlC(signal -> LiveSearch.analyse(streams, engine, position, asked, signal))
            .lines();
  }

  private static void requireMoves(Position position) {
    if (position.legalMoves().isEmpty()) {
      throw new Failure("The game is over here; type back for the position before.");
    }
  }
}
