package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Rules;
import org.thrice.board.Setup;
import org.thrice.board.Square;
import org.thrice.eval.Evaluation;
import org.thrice.notation.Fen;

class QuiescenceTest {
  /** The manual states this limit for a search to depth 1. */
  private static final int MOST_NODES = 100_000;

  static Stream<Evaluation> evaluations() {
    return Stream.of(Evaluation.HANDCRAFTED, Evaluation.standard(Rules.THREE_CHECK));
  }

  @Test
  void aMateInOneIsFoundAmongManyQueens() {
    Board board = Fen.parse("1QqQqQq1/r6Q/Q6q/q6Q/B2q4/q6Q/k6K/1qQ1QqRb w - - 0 1", Rules.CHESS);
    Report report = depthOne(Evaluation.HANDCRAFTED, board);

    assertThat(report.best().score()).isEqualTo(Scores.winAt(1));
    assertThat(report.nodes()).isLessThan(MOST_NODES);
  }

  @ParameterizedTest
  @MethodSource("evaluations")
  void depthOneEndsSoonBetweenWallsOfPawns(Evaluation evaluation) {
    String fen = "4k3/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/4K3 w - - 3+3 0 1";

    assertThat(depthOne(evaluation, Fen.parse(fen, Rules.THREE_CHECK)).nodes())
        .isLessThan(MOST_NODES);
  }

  @ParameterizedTest
  @MethodSource("evaluations")
  void depthOneEndsSoonOnAnyCrowdedBoard(Evaluation evaluation) {
    Random random = new Random(31);
    for (int i = 0; i < 150; i++) {
      Rules rules = List.of(Rules.THREE_CHECK, Rules.FIVE_CHECK, Rules.CHESS).get(i % 3);
      Board board = crowdedBoard(rules, random);
      assertThat(depthOne(evaluation, board).nodes()).as(Fen.format(board)).isLessThan(MOST_NODES);
    }
  }

  private static Report depthOne(Evaluation evaluation, Board board) {
    Request request =
        new Request(1, 10L * MOST_NODES, Long.MAX_VALUE, TimePlan.UNLIMITED, 1, List.of());
    return new ThreadPool(evaluation, Parameters.standard(), 1).search(board, request);
  }

  /** Half of the men are of one type, since like pieces make the most orders of captures. */
  private static Board crowdedBoard(Rules rules, Random random) {
    while (true) {
      List<Integer> squares = new ArrayList<>(IntStream.range(0, Square.COUNT).boxed().toList());
      Collections.shuffle(squares, random);
      Setup setup = new Setup(rules);
      setup.place(Piece.of(Color.WHITE, Piece.KING), squares.get(0));
      setup.place(Piece.of(Color.BLACK, Piece.KING), squares.get(1));
      int usual = random.nextInt(Piece.KING);
      for (int square : squares.subList(2, random.nextInt(34, 60))) {
        int type = random.nextBoolean() ? usual : random.nextInt(Piece.KING);
        if (type != Piece.PAWN || !Bitboards.contains(Bitboards.BACK_RANKS, square)) {
          setup.place(Piece.of(random.nextInt(2), type), square);
        }
      }
      if (setup.flaw().isEmpty() && !setup.toBoard().inCheck()) {
        return setup.toBoard();
      }
    }
  }
}
