package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.notation.Fen;
import org.thrice.notation.San;

class MoveChooserTest {
  /** The queen can take a pawn on d5, and be taken in return. */
  private static final String POISONED_PAWN =
      "rnbqkbnr/ppp2ppp/4p3/3p4/8/8/PPP1PPPP/RNBQKBNR w KQkq - 3+3 0 3";

  private final ThreadPool pool =
      new ThreadPool(Evaluation.standard(Rules.THREE_CHECK), Parameters.standard(), 1);
  private final MoveChooser chooser = new MoveChooser(pool, new SplittableRandom(1));

  @ParameterizedTest
  @ValueSource(ints = {0, 5})
  void aWeakLevelOpensWithNaturalMoves(int level) {
    chooser.setLevel(level);
    assertThat(choices(Fen.START)).doesNotContain("a4", "g4", "f3").contains("e4", "Nf3", "Nc3");
  }

  @Test
  void aBeginnerOverlooksARecaptureAndAStrongLevelDoesNot() {
    chooser.setLevel(0);
    assertThat(choices(POISONED_PAWN)).contains("Qxd5");
    chooser.setLevel(17);
    assertThat(choices(POISONED_PAWN)).doesNotContain("Qxd5");
  }

  @ParameterizedTest
  @ValueSource(ints = {19, 20})
  void aStrongLevelVariesItsOpening(int level) {
    chooser.setLevel(level);
    chooser.setVaried(true);
    Set<List<Integer>> openings = new HashSet<>();
    for (int game = 0; game < 12; game++) {
      Board board = board(Fen.START);
      List<Integer> moves = new ArrayList<>();
      for (int ply = 0; ply < 4; ply++) {
        moves.add(choose(board));
        board.make(moves.get(ply));
      }
      openings.add(moves);
    }
    assertThat(openings).hasSizeGreaterThan(3);
  }

  private List<String> choices(String fen) {
    Board board = board(fen);
    return Stream.generate(() -> San.format(board, choose(board))).limit(100).toList();
  }

  private int choose(Board board) {
    pool.clear();
    Request request = Request.toDepth(4);
    return chooser.play(board, request, new Control(false), step -> {}).best().moves().get(0);
  }

  private static Board board(String fen) {
    return Fen.parse(fen, Rules.THREE_CHECK, note -> {});
  }
}
