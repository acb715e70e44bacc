package org.thrice.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.MoveGenerator;
import org.thrice.board.RandomGames;
import org.thrice.board.Rules;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Term;
import org.thrice.eval.handcrafted.Trace;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.eval.nnue.Kernels;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.Nnue;
import org.thrice.notation.Fen;

class EvaluationTest {
  static Stream<Evaluator> evaluators() {
    return Stream.of(Evaluation.HANDCRAFTED.get(), Evaluation.standard(Rules.THREE_CHECK).get());
  }

  @ParameterizedTest
  @MethodSource("evaluators")
  void theEvaluationIsColourSymmetric(Evaluator evaluator) {
    RandomGames.visit(
        9,
        3000,
        board ->
            assertEquals(evaluator.evaluate(board), evaluator.evaluate(RandomGames.mirror(board))));
  }

  @ParameterizedTest
  @MethodSource("evaluators")
  void eachCheckGivenIsAnAdvantage(Evaluator evaluator) {
    int[] scores =
        Stream.of(" +0+2", " +0+1", " +0+0", " +1+0", " +2+0")
            .mapToInt(given -> evaluator.evaluate(Fen.parse(Fen.START + given, Rules.THREE_CHECK)))
            .toArray();
    assertThat(scores).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void theTraceAddsUpToTheEvaluation() {
    Handcrafted handcrafted = new Handcrafted(Weights.builtIn());
    RandomGames.visit(
        10,
        1000,
        board -> {
          Trace trace = handcrafted.trace(board);
          int forWhite = handcrafted.evaluate(board) * (board.sideToMove() == Color.WHITE ? 1 : -1);
          assertThat(Arrays.stream(Term.Group.values()).mapToInt(trace::score).sum())
              .isCloseTo(forWhite, within(Term.Group.values().length));
        });
  }

  @Test
  void weightsSurviveTheirTextForm() {
    String text = Weights.builtIn().format();
    assertEquals(text, Weights.parse(text).format());
  }

  @Test
  void updatedVectorSumsEqualFreshScalarOnes() {
    assertThat(Kernels.fastest()).isNotInstanceOf(Kernels.scalar().getClass());
    Evaluator updated = new Nnue(Network.builtIn(), Kernels.fastest());
    Random random = new Random(11);
    RandomGames.visit(11, 400, board -> wander(board, updated, random, 8));
  }

  /** Goes down a line as a search does, passing at times and evaluating only some positions. */
  private static void wander(Board board, Evaluator updated, Random random, int plies) {
    int[] moves = MoveGenerator.legalMoves(board);
    if (plies == 0 || moves.length == 0) {
      return;
    }
    if (random.nextBoolean()) {
      assertAgreesWithAFreshOne(updated, board);
    }
    if (!board.inCheck() && random.nextInt(6) == 0) {
      board.makeNull();
      wander(board, updated, random, plies - 1);
      board.unmakeNull();
    } else {
      board.make(moves[random.nextInt(moves.length)]);
      wander(board, updated, random, plies - 1);
      board.unmake();
    }
    // On the way back up, the sum may be one that was worked out from a later position's.
    if (random.nextInt(4) == 0) {
      assertAgreesWithAFreshOne(updated, board);
    }
  }

  private static void assertAgreesWithAFreshOne(Evaluator updated, Board board) {
    Evaluator fresh = new Nnue(Network.builtIn(), Kernels.scalar());
    assertEquals(fresh.evaluate(new Board(board)), updated.evaluate(board), Fen.format(board));
  }

  @Test
  void aHundredCentipawnsAreAnExpectedScoreOf59Percent() {
    WinModel model = WinModel.BUILT_IN;
    for (int phase = 0; phase <= Tapered.FULL_PHASE; phase += 6) {
      int score = 0;
      while (model.centipawns(score, phase) < 100) {
        score++;
      }
      double expected = (1 + model.winChance(score, phase) - model.winChance(-score, phase)) / 2;
      assertThat(expected).isCloseTo(0.591, within(0.003));
      assertThat(model.centipawns(Evaluator.LIMIT, phase)).isBetween(1000, 30_000);
    }
  }
}
