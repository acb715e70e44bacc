package org.thrice.notation;

import java.util.ArrayList;
import java.util.List;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/** The board in plain letters, with the checks that each side has given. */
public final class Diagram {
  private Diagram() {}

  public static List<String> lines(Board board) {
    List<String> lines = new ArrayList<>();
    for (int rank = 7; rank >= 0; rank--) {
      StringBuilder row = new StringBuilder().append(rank + 1).append(' ');
      for (int file = 0; file < 8; file++) {
        int piece = board.pieceAt(Square.of(file, rank));
        row.append(' ').append(piece == Piece.NONE ? '.' : Names.piece(piece));
      }
      lines.add(row.toString());
    }
    lines.add("   a b c d e f g h");
    if (board.rules().countsChecks()) {
      lines.add(
          "Checks given: White "
              + board.checksGiven(Color.WHITE)
              + ", Black "
              + board.checksGiven(Color.BLACK));
    }
    return lines;
  }
}
