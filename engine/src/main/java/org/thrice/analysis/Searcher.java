package org.thrice.analysis;

import java.util.List;
import org.thrice.Engine;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Solver;

/** The engine and the solver with which one thread of an {@link Assessor} works. */
final class Searcher implements AutoCloseable {
  /** The solver gets one node for so many of the search's. */
  private static final int SEARCH_NODES_PER_PROOF_NODE = 2;

  private final Engine engine = new Engine();
  private final Solver solver = new Solver();

  /** Forgets all earlier work. */
  void clear(int hashMegabytes) {
    engine.setHash(hashMegabytes);
    engine.newGame();
  }

  Answer best(Position position, Effort effort) {
    Answer answer = bestOf(position, List.of(), effort);
    return sharpened(answer.assessment(), answer.nodes());
  }

  /** Searches only these moves, or all if there are none. */
  Answer bestOf(Position position, List<Move> moves, Effort effort) {
    SearchResult result = Analysis.settled(engine, position, effort.limits().withMoves(moves));
    return new Answer(Assessment.of(position, result.bestLine()), result.nodes());
  }

  /** The game must go on after the move. */
  Answer after(Position position, Move move, Effort effort) {
    Answer answer = bestOf(position, List.of(move), effort);
    return answer
        .assessment()
        .afterFirstMove()
        .map(after -> sharpened(after, answer.nodes()))
        .orElseGet(() -> best(position.play(move), effort));
  }

  Answer seekLoss(Position position, long usualNodes) {
    return ForcedLosses.seek(engine, position, usualNodes);
  }

  /** Without a proof the answer is an ordinary search's, so that a cache can keep the failure. */
  Answer seekWin(Position position, int moves, long nodes, Effort effort) {
    return new ForcedWins(solver, nodes)
        .win(position, moves)
        .map(win -> new Answer(win, nodes))
        .orElseGet(() -> best(position, effort));
  }

  @Override
  public void close() {
    engine.close();
  }

  private Answer sharpened(Assessment seen, long nodes) {
    ForcedWins wins = new ForcedWins(solver, nodes / SEARCH_NODES_PER_PROOF_NODE);
    return new Answer(wins.sharpen(seen), nodes);
  }
}
