package org.thrice.eval.nnue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.RandomGames;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;

class AspectsTest {
  private final Attacker[] attackers = Attacker.pair();

  @Test
  void eachStateIsOneThatItsAspectDeclares() {
    RandomGames.visit(
        12,
        3000,
        board -> {
          Attacker.survey(attackers, board);
          for (Aspect aspect : Aspect.values()) {
            assertThat(aspect.state(board, attackers[board.sideToMove()]))
                .isBetween(0, aspect.states() - 1);
          }
        });
  }

  /** The answers are White's, and the first is its checks left, less one. */
  @ParameterizedTest
  @CsvSource({
    // Nd6+, Nf6+ and Bb5+ are safe; Bxf7+ takes only a pawn, beside the king.
    "4k3/5p2/8/8/2B1N3/8/8/4K3 w - - 3+3 0 1, CHECK_KINDS, 2 3 2 0 1 0 0",
    "4k3/8/3P4/8/8/8/8/4K3 w - - 1+3 0 1, CHECK_KINDS, 0 1 0 0 0 0 1",
    // Ne4 and Ng4 threaten Nf6+, and a pawn on f5 guards both squares.
    "4k3/8/8/8/8/8/5N2/7K w - - 2+3 0 1, APPROACHES, 1 2 0 0 0",
    "4k3/8/8/5p2/8/8/5N2/7K w - - 2+3 0 1, APPROACHES, 1 1 0 0 0",
    "4k3/8/8/3P4/8/8/8/4K3 w - - 3+3 0 1, APPROACH_KINDS, 2 0 0 0 0 1",
    // A pawn on h7, a bishop on g7, and the f-pawn a step ahead.
    "6k1/6bp/5p2/8/8/8/8/4K3 w - - 3+3 0 1, SHELTER, 2 0 1 2 0",
    "r3k3/8/8/8/8/8/8/4K3 w q - 3+3 0 1, SHELTER, 2 3 3 3 2",
    "rn2k3/3ppp2/8/8/8/8/8/4K3 w q - 3+3 0 1, SHELTER, 2 0 0 0 1",
    "4k3/8/8/8/8/8/8/RNB1KB2 w - - 5+3 0 1, FORCES, 4 0 1 2 1"
  })
  void theAnswersDescribeThePosition(String fen, Aspect aspect, String answers) {
    Board board = Fen.parse(fen, Rules.FIVE_CHECK);
    Attacker.survey(attackers, board);
    int state = aspect.state(board, attackers[Color.WHITE]);
    assertEquals(
        answers,
        Arrays.stream(aspect.answersOf(state))
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(" ")));
  }
}
