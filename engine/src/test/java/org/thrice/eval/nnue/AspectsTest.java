package org.thrice.eval.nnue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.RandomGames;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;

class AspectsTest {
  @ParameterizedTest
  @EnumSource
  void eachAspectIsAskedAndGivesStatesThatItDeclares(Aspect aspect) {
    Set<Integer> seen = new HashSet<>();
    RandomGames.visit(12, 1000, board -> whitesStates(aspect, board).forEach(seen::add));

    assertThat(seen).hasSizeGreaterThan(10).allMatch(state -> state >= 0);
  }

  /** The answers are White's, and the first is mostly its checks left, less one. */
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
    "4k3/8/8/8/8/8/8/RNB1KB2 w - - 5+3 0 1, FORCES, 4 0 1 2 1",
    // A pawn attacks a knight that a pawn holds, and a rook attacks a loose bishop.
    "1k5b/8/4p3/3n4/2P5/8/8/4K2R w - - 3+3 0 1, VICTIMS, 1 27 11; 2 7 3"
  })
  void theAnswersDescribeThePosition(String fen, Aspect aspect, String answers) {
    Board board = Fen.parse(fen, Rules.FIVE_CHECK);
    assertEquals(
        answers,
        whitesStates(aspect, board)
            .mapToObj(state -> Arrays.toString(aspect.answersOf(state)).replaceAll("[^0-9 ]", ""))
            .collect(Collectors.joining("; ")));
  }

  private static IntStream whitesStates(Aspect aspect, Board board) {
    Features features = new Features(new Shape(32, 32, "a".repeat(32), List.of(aspect)));
    AspectInputs inputs = new AspectInputs(features);
    int[] states = Arrays.copyOf(inputs.states(), inputs.find(board));
    assertThat(IntStream.of(states).boxed()).allMatch(state -> state < aspect.states());
    return Arrays.stream(states, inputs.start(Color.WHITE), inputs.end(Color.WHITE));
  }
}
