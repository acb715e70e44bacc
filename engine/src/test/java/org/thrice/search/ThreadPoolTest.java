package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.board.RandomGames;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.notation.Fen;

class ThreadPoolTest {
  @Test
  void everyLineIsLegalAndAMateLineEndsTheGame() {
    ThreadPool pool = new ThreadPool(Evaluation.HANDCRAFTED, Parameters.standard(), 1);
    RandomGames.visit(
        13,
        600,
        root -> {
          pool.clear();
          for (Variation line :
              pool.search(root, Request.toDepth(5).withLinesAtLeast(2)).variations()) {
            Board board = new Board(root);
            for (int move : line.moves()) {
              assertThat(MoveGenerator.legalMoves(board)).contains(move);
              board.make(move);
            }
            if (Scores.isDecisive(line.score())) {
              assertThat(Ending.of(board).isDecisive()).as(Fen.format(root)).isTrue();
              assertEquals(Scores.MATE - Math.abs(line.score()), line.moves().size());
            }
          }
        });
  }

  @Test
  void severalLinesAreOfOneDepthAndBestFirstWhereverTheSearchStops() {
    ThreadPool pool =
        new ThreadPool(Evaluation.standard(Rules.THREE_CHECK), Parameters.standard(), 1);
    Board board =
        Fen.parse("rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -", Rules.THREE_CHECK);
    for (int nodes = 500; nodes <= 20_000; nodes += 500) {
      pool.clear();
      List<Variation> lines =
          pool.search(board, Request.toNodes(nodes, nodes).withLinesAtLeast(3)).variations();

      assertThat(lines)
          .hasSize(3)
          .isSortedAccordingTo(Comparator.comparingInt(Variation::score).reversed());
      assertThat(lines).extracting(Variation::depth).containsOnly(lines.get(0).depth());
    }
  }

  @Test
  void noMoreThreadsSearchThanThereAreProcessors() {
    ThreadPool pool = new ThreadPool(Evaluation.HANDCRAFTED, Parameters.standard(), 1);
    pool.setThreads(ThreadPool.MAX_THREADS);

    assertEquals(Runtime.getRuntime().availableProcessors(), pool.threads());
  }

  @Test
  void theMainThreadsResultStandsWhenAHelperDies() {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    Board start = Bench.positions().get(0);
    int[] made = {0};
    // The second evaluator has no weights, so the helper fails at its first evaluation.
    ThreadPool pool =
        new ThreadPool(
            () ->
                made[0]++ == 0
                    ? Evaluation.HANDCRAFTED.get()
                    : new Handcrafted(new Weights(new long[0])),
            Parameters.standard(),
            1,
            work -> new Thread(work).start());
    pool.setThreads(2);
    assertEquals(6, pool.search(start, Request.toDepth(6)).best().depth());
    assertEquals(2, made[0]);
  }

  @Test
  void aTableEntryKeepsItsFieldsAndAMatesDistance() {
    TranspositionTable tt = new TranspositionTable(1);
    tt.store(42, TtEntry.of(0x7FFF, Scores.lossAt(9), -77, 100, Bound.UPPER, true, 4));
    long entry = tt.probe(42);
    assertEquals(0x7FFF, TtEntry.move(entry));
    assertEquals(Scores.lossAt(7), TtEntry.score(entry, 2));
    assertEquals(-77, TtEntry.evaluation(entry));
    assertEquals(100, TtEntry.depth(entry));
    assertEquals(Bound.UPPER, TtEntry.bound(entry));
    assertEquals(TtEntry.EMPTY, tt.probe(43));
  }
}
