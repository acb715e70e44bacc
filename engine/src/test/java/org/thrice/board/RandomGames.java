package org.thrice.board;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.thrice.notation.Fen;

/** Positions from seeded random games, in every variant, for property tests. */
public final class RandomGames {
  private static final int MAX_PLIES = 160;
  private static final List<String> STARTS =
      List.of(
          Fen.START,
          "r3k2r/1P1n1pp1/2p2b2/3pP3/1p4Pp/2N2B2/P1PP1Pp1/R3K2R w KQkq d6 0 1",
          "1rk3r1/pp1p2pp/2n5/2p1p3/4P3/2N5/PPPP1PPP/1RK3R1 w KQkq - 0 1",
          "8/2p1p3/8/K2P3r/1R2p2k/8/3P1P2/8 b - - 0 1");
  private static final List<Rules> RULES =
      List.of(Rules.THREE_CHECK, new Rules(5, true), Rules.CHESS);

  private RandomGames() {}

  /** Lends the visitor positions in which play goes on. It must leave each as it found it. */
  public static void visit(long seed, int positions, Consumer<Board> visitor) {
    Random random = new Random(seed);
    int left = positions;
    for (int game = 0; left > 0; game++) {
      Board board = Fen.parse(STARTS.get(game % STARTS.size()), RULES.get(game % RULES.size()));
      int[] moves = MoveGenerator.legalMoves(board);
      for (int ply = 0; ply < MAX_PLIES && moves.length > 0 && left > 0; ply++, left--) {
        visitor.accept(board);
        board.make(moves[random.nextInt(moves.length)]);
        moves = MoveGenerator.legalMoves(board);
      }
    }
  }

  /** Returns the same position with the colours swapped. */
  public static Board mirror(Board board) {
    Setup setup = new Setup(board.rules());
    for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
      int square = Bitboards.first(rest);
      setup.place(board.pieceAt(square) ^ 1, square ^ 56);
    }
    setup.sideToMove = Color.opposite(board.sideToMove());
    setup.castlingRooks = Long.reverseBytes(board.castlingRooks());
    setup.whiteChecksLeft = board.checksLeft(Color.BLACK);
    setup.blackChecksLeft = board.checksLeft(Color.WHITE);
    return setup.toBoard();
  }
}
