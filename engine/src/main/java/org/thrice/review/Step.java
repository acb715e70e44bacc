package org.thrice.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;

/** A move in its position, and what can be seen of it on the board without a search. */
public record Step(Position before, Move move) {
  /** Returns the steps of a line. */
  public static List<Step> along(Position start, List<Move> line) {
    List<Step> steps = new ArrayList<>();
    Position position = start;
    for (Move move : line) {
      steps.add(new Step(position, move));
      position = position.play(move);
    }
    return steps;
  }

  /** Returns the position at the end of a line. */
  static Position endOf(Position start, List<Move> line) {
    return line.isEmpty() ? start : along(start, line).get(line.size() - 1).after();
  }

  public Position after() {
    return before.play(move);
  }

  public Side side() {
    return before.sideToMove();
  }

  public String san() {
    return before.san(move);
  }

  public Piece.Type piece() {
    return before.pieceAt(move.from()).orElseThrow().type();
  }

  public boolean isCheck() {
    return before.givesCheck(move);
  }

  /** Returns what the move takes. Only en passant captures on an empty square. */
  public Optional<Piece.Type> victim() {
    return before.isCapture(move)
        ? Optional.of(before.pieceAt(move.to()).map(Piece::type).orElse(Piece.Type.PAWN))
        : Optional.empty();
  }

  /** Returns a check that the mover threatens next, with a piece that could not be taken. */
  public Optional<Step> threatenedCheck() {
    return after().playNull().flatMap(Step::safeCheck);
  }

  /** Returns a square beside the other king that the piece attacks now, if it had none before. */
  public Optional<Square> aimNearKing() {
    Square king = before.kingSquare(side().opposite());
    Position after = after();
    List<Square> near =
        Square.all().stream().filter(at -> Geometry.distance(at, king) == 1).toList();
    return near.stream().anyMatch(at -> before.attacks(move.from(), at))
        ? Optional.empty()
        : near.stream()
            .filter(at -> !at.equals(move.to()) && after.attacks(move.to(), at))
            .findFirst();
  }

  /** Returns a check that the side to move can give, with a piece that can't be taken. */
  static Optional<Step> safeCheck(Position position) {
    return position.legalMoves().stream()
        .map(move -> new Step(position, move))
        .filter(step -> step.isCheck() && step.isSafe())
        .findFirst();
  }

  /** Tells whether the piece can't be taken where it lands. */
  boolean isSafe() {
    Position after = after();
    return after.legalMoves().stream()
        .noneMatch(reply -> reply.to().equals(move.to()) && after.isCapture(reply));
  }

  /** Tells whether the move takes more than a recapture could win back. */
  boolean winsMaterial() {
    return victim().filter(taken -> isSafe() || worth(taken) > worth(piece())).isPresent();
  }

  /** Tells whether this move takes the piece that made an earlier one. */
  boolean takesMoverOf(Step earlier) {
    return victim().isPresent() && move.to().equals(earlier.move.to());
  }

  /** Returns a piece's worth in pawns, as players count it. */
  static int worth(Piece.Type type) {
    return switch (type) {
      case PAWN -> 1;
      case KNIGHT, BISHOP -> 3;
      case ROOK -> 5;
      case QUEEN -> 9;
      case KING -> 100;
    };
  }
}
