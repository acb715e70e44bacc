package org.thrice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.Solution.Verdict;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.notation.Fen;

class SolverTest {
  /** White wins in 5, with a quiet first move. */
  private static final Position LONG_WIN =
      Position.fromFen("r2q1r1k/pp4pp/2nbB3/8/8/5Q1P/PPPP1PP1/R1B4K w - - 2+3 1 15");

  private final Solver solver = new Solver();

  @Test
  void agreesWithBruteForceOnAThousandSeededPositions() {
    int[] byLength = new int[4];
    for (Position position : seededPositions(1, 1000)) {
      byLength[assertAgreesWithBruteForce(solver, position, 3)]++;
    }
    assertThat(Arrays.stream(byLength).min().orElseThrow()).isGreaterThan(40);
  }

  /**
   * Selective searches and threads start at four moves, where brute force is quick only with few
   * pieces.
   */
  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1",
    "4k3/8/8/8/8/8/8/1N2K3 w - - 2+3 0 1",
    "4k3/7p/8/8/8/8/P7/2B1K3 w - - 2+1 0 1",
    "4k3/8/8/8/8/8/P7/R3K3 w - - 3+3 96 60",
    "8/5k2/1P6/8/8/6p1/8/4K3 w - - 2+1 0 1",
    "8/8/3k4/8/8/8/1P3P2/4K3 w - - 1+3 0 1",
    "7k/8/8/5K2/8/8/8/6N1 w - - 2+3 0 1"
  })
  void agreesWithBruteForceOnFourMovesWithSeveralThreads(String fen) {
    assertAgreesWithBruteForce(new Solver(1, 3), Position.fromFen(fen), 4);
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 0 1, 1, d1d8 d1d7 d1h5 d1a4 d1e2",
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 99 80, 1, d1d8 d1d7 d1h5 d1a4 d1e2",
    "4k3/8/8/8/4N3/8/8/4K3 w - - 1+3 0 1, 1, e4d6 e4f6",
    "5k2/8/8/8/8/8/8/4K2R w K - 1+3 0 1, 1, e1g1 h1f1 h1h8",
    "rnbqk1nr/pppp1ppp/4p3/8/3PP3/2N5/PP3PPP/R1BQKBNR b KQkq - 3+1 0 4, 2, d8h4"
  })
  void findsEveryFastestFirstMove(String fen, int moves, String firstMoves) {
    Solution solution = solver.solve(Position.fromFen(fen), 100);
    assertThat(solution.verdict()).isEqualTo(Verdict.WIN);
    assertThat(solution.winWithin()).hasValue(moves);
    assertThat(solution.firstMoves())
        .map(Move::uci)
        .containsExactlyInAnyOrder(firstMoves.split(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/3QK3 w - - 2+3 98 80",
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 100 80",
    "3Qk3/8/8/8/8/8/8/4K3 b - - 0+3 1 1",
    "4k3/8/8/8/8/8/8/4K3 w - - 1+1 0 1"
  })
  void aGameThatEndsFirstIsNotWon(String fen) {
    assertThat(solver.solve(Position.fromFen(fen), 5).verdict()).isEqualTo(Verdict.NONE);
  }

  @Test
  void aMoveThatRepeatsAThirdTimeDoesNotWin() {
    Position position = Position.fromFen("7k/8/8/8/8/8/1P4PP/K1R5 b - - 1+3 0 1");
    for (String move : "Kg8 Rb1 Kh8 Rc1 Kg8 Rb1 Kh8".split(" ", -1)) {
      position = position.play(move);
    }
    Move repeating = position.parseMove("Rc1");
    Position afresh = Position.fromFen(position.fen());
    assertThat(position.play(repeating).outcome()).isPresent();
    assertThat(solver.solve(afresh, 4).firstMoves()).contains(repeating);
    assertThat(solver.solve(position, 4).firstMoves()).doesNotContain(repeating);
    assertAgreesWithBruteForce(solver, position, 4);
  }

  @Test
  void aTinyTableAndSeveralThreadsGiveTheSameAnswer() {
    Solution plain = solver.solve(LONG_WIN, 6);
    Solution cramped = new Solver(1, 4).solve(LONG_WIN, 6);
    assertThat(plain.verdict()).isEqualTo(Verdict.WIN);
    assertThat(cramped.verdict()).isEqualTo(Verdict.WIN);
    assertThat(cramped.winWithin()).isEqualTo(plain.winWithin());
    assertThat(cramped.firstMoves()).isEqualTo(plain.firstMoves());
  }

  @Test
  void whatIsClaimedAtAnyLimitIsTrue() {
    Solution truth = solver.solve(LONG_WIN, 8);
    int length = truth.winWithin().orElseThrow();
    int partialProofs = 0;
    for (long nodes = 1; nodes < truth.nodes() / 2; nodes *= 2) {
      Solution cut =
          solver.solve(LONG_WIN, 8, Limits.none().withNodes(nodes), new Signal(), step -> {});
      assertThat(cut.verdict()).isEqualTo(Verdict.UNKNOWN);
      assertThat(cut.noWinWithin()).isLessThan(length);
      if (cut.winWithin().isPresent()) {
        partialProofs++;
        assertThat(cut.winWithin().getAsInt()).isGreaterThanOrEqualTo(length);
        assertThat(cut.firstMoves()).contains(cut.line().get(0));
      }
    }
    assertThat(partialProofs).isPositive();
  }

  @Test
  void aSignalATimeOrADepthEndsAnEndlessQuestion() {
    Signal signal = new Signal();
    List<Solution> answers =
        List.of(
            solver.solve(Position.start(), 100, Limits.none(), signal, step -> signal.stop()),
            solve(Limits.none().withTime(Duration.ofMillis(20))),
            solve(Limits.none().withDepth(5)));
    assertThat(answers).map(Solution::verdict).containsOnly(Verdict.UNKNOWN);
    assertThat(answers.get(2).noWinWithin()).isEqualTo(3);
  }

  @Test
  void aLengthOutOfRangeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.solve(Position.start(), 101))
        .withMessageContaining("from 1 to 100");
  }

  private Solution solve(Limits limits) {
    return solver.solve(Position.start(), 100, limits, new Signal(), step -> {});
  }

  /** Returns the length of the win, or 0. */
  private static int assertAgreesWithBruteForce(Solver solver, Position position, int within) {
    Solution solution = solver.solve(position, within);
    int length = shortestWin(position, within);
    assertThat(solution.verdict())
        .as(position.fen())
        .isEqualTo(length > 0 ? Verdict.WIN : Verdict.NONE);
    assertThat(solution.winWithin().orElse(0)).as(position.fen()).isEqualTo(length);
    if (length > 0) {
      Board board = new Board(position.board);
      assertThat(solution.firstMoves())
          .as(position.fen())
          .containsExactlyInAnyOrderElementsOf(
              position.legalMoves().stream()
                  .filter(move -> wins(board, move.packed, length))
                  .toList());
      Position end = position;
      for (int ply = 0; ply < solution.line().size(); ply++) {
        if (ply > 0 && ply % 2 == 0) {
          assertThat(shortestWin(end, length)).as(end.fen()).isEqualTo(length - ply / 2);
        }
        end = end.play(solution.line().get(ply));
      }
      assertThat(solution.line()).hasSize(2 * length - 1);
      assertThat(end.outcome().orElseThrow().winner()).contains(position.sideToMove());
    }
    return length;
  }

  private static int shortestWin(Position position, int within) {
    Board board = new Board(position.board);
    for (int moves = 1; moves <= within; moves++) {
      if (hasWin(board, moves)) {
        return moves;
      }
    }
    return 0;
  }

  private static boolean hasWin(Board board, int moves) {
    if (Ending.of(board) == Ending.NONE) {
      for (int move : MoveGenerator.legalMoves(board)) {
        if (wins(board, move, moves)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Minimax by the rules alone: no table, no ordering, and the true history of each line. */
  private static boolean wins(Board board, int move, int moves) {
    board.make(move);
    boolean won = board.inCheck() && Ending.of(board).isDecisive();
    if (!won && moves > 1 && Ending.of(board) == Ending.NONE) {
      int[] replies = MoveGenerator.legalMoves(board);
      won = true;
      for (int i = 0; i < replies.length && won; i++) {
        board.make(replies[i]);
        won = hasWin(board, moves - 1);
        board.unmake();
      }
    }
    board.unmake();
    return won;
  }

  /** From random games in all variants, some of them near the fifty-move rule. */
  private static List<Position> seededPositions(long seed, int count) {
    Random random = new Random(seed);
    List<Position> positions = new ArrayList<>();
    while (positions.size() < count) {
      Variant variant =
          random.nextInt(4) > 0 ? Variant.THREE_CHECK : Variant.values()[random.nextInt(3)];
      Position position = Position.fromFen(Fen.START, variant, false);
      for (int plies = 10 + random.nextInt(90);
          plies > 0 && position.outcome().isEmpty();
          plies--) {
        List<Move> moves = position.legalMoves();
        position = position.play(moves.get(random.nextInt(moves.size())));
      }
      if (position.outcome().isEmpty()) {
        String late = position.fen().replaceFirst("\\d+ \\d+$", 94 + random.nextInt(6) + " 90");
        positions.add(random.nextInt(8) == 0 ? Position.fromFen(late, variant, false) : position);
      }
    }
    return positions;
  }
}
