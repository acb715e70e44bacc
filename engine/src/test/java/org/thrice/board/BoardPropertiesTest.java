package org.thrice.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.thrice.notation.Fen;

class BoardPropertiesTest {
  @Test
  void incrementalKeyEqualsRecomputedKey() {
    RandomGames.visit(1, 20_000, board -> assertEquals(Zobrist.of(board), board.key()));
  }

  @Test
  void unmakeRestoresThePosition() {
    RandomGames.visit(
        2,
        2000,
        board -> {
          String before = describe(board);
          for (int move : MoveGenerator.legalMoves(board)) {
            board.make(move);
            board.unmake();
            assertEquals(before, describe(board));
          }
          if (!board.inCheck()) {
            board.makeNull();
            assertEquals(Zobrist.of(board), board.key());
            board.unmakeNull();
            assertEquals(before, describe(board));
          }
        });
  }

  @Test
  void givesCheckAndTheCheckListsAgreeWithPlayingTheMove() {
    RandomGames.visit(
        3,
        20_000,
        board -> {
          CheckFinder finder = CheckFinder.of(board, board.sideToMove());
          int[] legal = sorted(MoveGenerator.legalMoves(board));
          int[] checks = Arrays.stream(legal).filter(move -> checks(board, move)).toArray();
          int[] quiet = Arrays.stream(checks).filter(move -> !board.isNoisy(move)).toArray();
          String fen = Fen.format(board);
          assertArrayEquals(checks, Arrays.stream(legal).filter(finder::givesCheck).toArray(), fen);
          assertArrayEquals(checks, listed(moves -> finder.all(moves, 0)), fen);
          assertArrayEquals(quiet, listed(moves -> finder.quiet(moves, 0)), fen);
        });
  }

  @Test
  void theWaitingSidesChecksAreThoseAfterAPass() {
    RandomGames.visit(
        4,
        10_000,
        board -> {
          if (!board.inCheck()) {
            CheckFinder waiting = CheckFinder.of(board, Color.opposite(board.sideToMove()));
            int[] seen = listed(moves -> waiting.all(moves, 0));
            board.makeNull();
            assertArrayEquals(
                listed(moves -> CheckFinder.of(board, board.sideToMove()).all(moves, 0)), seen);
            board.unmakeNull();
          }
        });
  }

  @Test
  void aThreatSquareIsOneThatAttacksACheckingSquare() {
    CheckThreats threats = new CheckThreats();
    RandomGames.visit(
        7,
        2000,
        board -> {
          CheckFinder finder = CheckFinder.of(board, board.sideToMove());
          finder.findThreats(threats);
          for (int type = Piece.KNIGHT; type <= Piece.QUEEN; type++) {
            for (int square = 0; square < Square.COUNT; square++) {
              long reached = Attacks.of(type, square, board.occupied()) & finder.checkSquares(type);
              assertEquals(reached != 0, Bitboards.contains(threats.of(type), square));
            }
          }
        });
  }

  @Test
  void theStagesTogetherListEveryMoveOnce() {
    RandomGames.visit(
        5,
        10_000,
        board -> {
          MoveGenerator generator = new MoveGenerator(board);
          generator.prepare();
          int[] legal = sorted(MoveGenerator.legalMoves(board));
          assertEquals(legal.length, generator.count());
          assertArrayEquals(
              legal, listed(moves -> generator.quiet(moves, generator.noisy(moves, 0))));
          assertArrayEquals(
              Arrays.stream(legal).filter(board::isNoisy).toArray(),
              listed(moves -> generator.noisy(moves, 0)));
        });
  }

  @Test
  void exactlyTheListedMovesPassAsLegal() {
    RandomGames.visit(
        6,
        1000,
        board -> {
          MoveGenerator generator = new MoveGenerator(board);
          generator.prepare();
          assertThat(IntStream.range(0, 1 << 15).filter(generator::isLegal).toArray())
              .as(Fen.format(board))
              .isEqualTo(sorted(MoveGenerator.legalMoves(board)));
        });
  }

  private static boolean checks(Board board, int move) {
    board.make(move);
    boolean check = board.inCheck();
    board.unmake();
    return check;
  }

  private static int[] listed(ToIntFunction<int[]> stage) {
    int[] moves = new int[Moves.MAX_PER_POSITION];
    return sorted(Arrays.copyOf(moves, stage.applyAsInt(moves)));
  }

  private static int[] sorted(int[] moves) {
    return Arrays.stream(moves).sorted().toArray();
  }

  private static String describe(Board board) {
    return Fen.format(board)
        + board.key()
        + board.checkers()
        + board.occupied()
        + board.reversiblePlies();
  }
}
