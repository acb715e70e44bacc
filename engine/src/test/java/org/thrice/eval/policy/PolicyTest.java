package org.thrice.eval.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.board.RandomGames;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;
import org.thrice.notation.San;

class PolicyTest {
  @Test
  void eachIndexLiesInItsOwnTable() {
    int[] starts =
        IntStream.concat(
                Arrays.stream(MoveFeature.values()).mapToInt(MoveFeature::offset),
                IntStream.of(MoveFeature.WEIGHTS))
            .toArray();
    RandomGames.visit(
        41,
        1000,
        board -> {
          MoveFeatures features = new MoveFeatures(board);
          features.prepare();
          for (int move : MoveGenerator.legalMoves(board)) {
            int[] indices = features.indices(move);
            assertThat(IntStream.range(0, indices.length))
                .as(Fen.format(board))
                .allMatch(i -> indices[i] >= starts[i] && indices[i] < starts[i + 1]);
          }
        });
  }

  @Test
  void aMoveLooksTheSameToEitherColour() {
    RandomGames.visit(
        42, 1000, board -> assertThat(logits(RandomGames.mirror(board))).isEqualTo(logits(board)));
  }

  @ParameterizedTest
  @CsvSource({
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -, Nc3, Na3",
    // The queen is attacked.
    "rnbqkb1r/pppppppp/5n2/7Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq -, Qf3, a3"
  })
  void theNaturalMoveComesFirst(String fen, String natural, String odd) {
    Board board = Fen.parse(fen, Rules.THREE_CHECK);
    Policy policy = new Policy(board);
    policy.prepare();

    assertThat(policy.of(San.parse(board, natural)))
        .isGreaterThan(policy.of(San.parse(board, odd)));
  }

  private static int[] logits(Board board) {
    Policy policy = new Policy(board);
    policy.prepare();
    return IntStream.of(MoveGenerator.legalMoves(board))
        .filter(move -> !board.isNoisy(move))
        .map(policy::of)
        .sorted()
        .toArray();
  }
}
