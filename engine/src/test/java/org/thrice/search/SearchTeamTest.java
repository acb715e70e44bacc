package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.board.RandomGames;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Handcrafted;
import org.thrice.eval.Weights;
import org.thrice.notation.Fen;

class SearchTeamTest {
  @Test
  void everyLineIsLegalAndAMateLineEndsTheGame() {
    SearchTeam team = new SearchTeam(Evaluation.HANDCRAFTED, Parameters.standard(), 1);
    RandomGames.visit(
        13,
        600,
        root -> {
          team.forget();
          for (Variation line :
              team.search(root, Request.toDepth(5).withLinesAtLeast(2)).variations()) {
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
  void theLeadersResultStandsWhenAHelperDies() {
    Board start = Bench.positions().get(0);
    int[] made = {0};
    // The second evaluator has no weights, so the helper fails at its first evaluation.
    SearchTeam team =
        new SearchTeam(
            () ->
                made[0]++ == 0
                    ? Evaluation.HANDCRAFTED.get()
                    : new Handcrafted(new Weights(new long[0])),
            Parameters.standard(),
            1,
            work -> new Thread(work).start());
    team.setThreads(2);
    assertEquals(6, team.search(start, Request.toDepth(6)).best().depth());
    assertEquals(2, made[0]);
  }

  @Test
  void aTableEntryKeepsItsFieldsAndAMatesDistance() {
    TranspositionTable table = new TranspositionTable(1);
    table.store(42, TableEntry.of(0x7FFF, Scores.lossAt(9), -77, 100, Bound.UPPER, true, 4));
    long entry = table.probe(42);
    assertEquals(0x7FFF, TableEntry.move(entry));
    assertEquals(Scores.lossAt(7), TableEntry.score(entry, 2));
    assertEquals(-77, TableEntry.evaluation(entry));
    assertEquals(100, TableEntry.depth(entry));
    assertEquals(Bound.UPPER, TableEntry.bound(entry));
    assertEquals(TableEntry.EMPTY, table.probe(43));
  }
}
