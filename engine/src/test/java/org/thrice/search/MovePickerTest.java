package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;
import org.thrice.board.RandomGames;
import org.thrice.eval.Evaluation;
import org.thrice.notation.Fen;

class MovePickerTest {
  private final Random random = new Random(21);
  private final ThreadData thread =
      new ThreadData(
          Bench.positions().get(0),
          Evaluation.HANDCRAFTED.get(),
          new TranspositionTable(1),
          Parameters.standard());
  private final Node node = thread.nodes[0];
  private final MovePicker picker = thread.pickers[0];

  /** Moves of the position before, which look plausible and are mostly illegal. */
  private int[] strangers = {Moves.NONE};

  @Test
  void eachLegalMoveComesOnceWhateverTheTtMoveAndKillerAre() {
    RandomGames.visit(
        21,
        5000,
        board -> {
          int[] legal = MoveGenerator.legalMoves(board);
          if (legal.length > 0) {
            int ttMove = setUp(board, legal);
            picker.startAll();
            int[] picked = drain();
            assertThat(picked).as(Fen.format(board)).containsExactlyInAnyOrder(legal);
            if (IntStream.of(legal).anyMatch(move -> move == ttMove)) {
              assertThat(picked).startsWith(ttMove);
            }
          }
        });
  }

  @Test
  void skippingTheQuietMovesLeavesEveryCaptureAndCheck() {
    RandomGames.visit(
        22,
        3000,
        board -> {
          int[] legal = MoveGenerator.legalMoves(board);
          if (legal.length > 0) {
            setUp(board, legal);
            node.ttMove = Moves.NONE;
            picker.startAll();
            picker.skipQuiets();
            assertThat(drain()).as(Fen.format(board)).containsExactlyInAnyOrder(forcing(legal));
          }
        });
  }

  @Test
  void quiescenceGetsOnlyLegalCapturesAndChecksEachOnce() {
    RandomGames.visit(
        23,
        3000,
        board -> {
          int[] legal = MoveGenerator.legalMoves(board);
          if (legal.length > 0) {
            setUp(board, legal);
            picker.startForcing(true);
            int[] picked = drain();
            assertThat(picked).doesNotHaveDuplicates();
            assertThat(IntStream.of(picked))
                .isSubsetOf(IntStream.of(forcing(legal)).boxed().toList());
          }
        });
  }

  /** Returns the TT move that it chose. */
  private int setUp(Board board, int[] legal) {
    thread.setPosition(board);
    node.arrive(board.inCheck());
    node.ttMove = anyMove(legal);
    node.killer = random.nextInt(5) == 0 ? node.ttMove : anyMove(legal);
    strangers = legal;
    return node.ttMove;
  }

  private int anyMove(int[] legal) {
    return switch (random.nextInt(4)) {
      case 0 -> random.nextInt(1 << 15);
      case 1 -> strangers[random.nextInt(strangers.length)];
      default -> legal[random.nextInt(legal.length)];
    };
  }

  private int[] forcing(int[] legal) {
    return IntStream.of(legal)
        .filter(move -> thread.board.isNoisy(move) || node.checks.givesCheck(move))
        .toArray();
  }

  private int[] drain() {
    return IntStream.generate(picker::next).takeWhile(move -> move != Moves.NONE).toArray();
  }
}
