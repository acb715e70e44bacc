package org.thrice.review;

import java.util.Optional;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;
import org.thrice.review.Reason.Kind;

/** The claims about the kings, time and space. Ply 0 is the mover's choice, and ply 1 the reply. */
final class Strategy {
  private static final int OPENING_MOVES = 15;

  private final Comparison lines;
  private final Side us;
  private final Side them;
  private final Step move;
  private final Continuation played;
  private final Continuation best;

  Strategy(Comparison lines) {
    this.lines = lines;
    played = lines.played();
    best = lines.best();
    move = played.step(0);
    us = move.side();
    them = us.opposite();
  }

  Optional<Reason> exposedKing() {
    Square king = move.before().kingSquare(us);
    if (move.piece() == Piece.Type.KING && !move.move().isCastling()) {
      boolean givesUpCastling =
          move.after().castlingRooks().size() < move.before().castlingRooks().size();
      boolean stepsOut =
          king.rank() == Geometry.backRank(us) && move.move().to().rank() != king.rank();
      boolean needless =
          best.step(0).piece() != Piece.Type.KING || best.step(0).move().isCastling();
      return Optional.of(lines.ofMove(Kind.KING_WALK))
          .filter(reason -> needless && (givesUpCastling || stepsOut));
    }
    return Optional.of(lines.ofMove(Kind.WEAKENED_KING))
        .filter(reason -> movesShield(move, king) && !movesShield(best.step(0), king));
  }

  /** In the centre, the pawns of the d- and e-files have to move anyway. */
  private static boolean movesShield(Step step, Square king) {
    Square from = step.move().from();
    return step.piece() == Piece.Type.PAWN
        && Geometry.distance(from, king) == 1
        && (from.file() < 3 || from.file() > 4);
  }

  Optional<Reason> allowedAttack() {
    boolean comesAnyway = best.plies(them).anyMatch(ply -> makesThreat(best, ply));
    return lines.inRefutation(Kind.ALLOWED_ATTACK, ply -> !comesAnyway && makesThreat(played, ply));
  }

  Optional<Reason> missedAttack() {
    boolean comesAnyway = played.plies(us).anyMatch(ply -> makesThreat(played, ply));
    return lines.inBetterLine(Kind.MISSED_ATTACK, ply -> !comesAnyway && makesThreat(best, ply));
  }

  /** A piece that is taken at once threatens nothing. */
  private static boolean makesThreat(Continuation continuation, int ply) {
    Step step = continuation.step(ply);
    return !continuation.isTakenAfter(ply)
        && step.threatenedCheck().isPresent()
        && Step.safeCheck(step.before()).isEmpty();
  }

  Optional<Reason> lostTime() {
    return lines.inRefutation(
        Kind.LOST_TIME, ply -> ply == 1 && played.steps().size() > 2 && isChased());
  }

  private boolean isChased() {
    Step reply = played.step(1);
    Step retreat = played.step(2);
    return retreat.victim().isEmpty()
        && retreat.piece() != Piece.Type.KING
        && retreat.move().from().equals(move.move().to())
        && Step.worth(reply.piece()) < Step.worth(retreat.piece())
        && reply.after().attacks(reply.move().to(), retreat.move().from());
  }

  Optional<Reason> badExchange() {
    boolean trades = move.victim().isPresent() && played.isTakenAfter(0);
    return lines.inRefutation(Kind.BAD_EXCHANGE, ply -> trades && best.step(0).victim().isEmpty());
  }

  Optional<Reason> slowDevelopment() {
    return lines.inBetterLine(
        Kind.SLOW_DEVELOPMENT, ply -> ply == 0 && develops(best.step(0)) && !develops(move));
  }

  private boolean develops(Step step) {
    return step.before().moveNumber() <= OPENING_MOVES
        && (step.move().isCastling()
            || (Step.worth(step.piece()) == Step.worth(Piece.Type.KNIGHT)
                && step.move().from().rank() == Geometry.backRank(us)));
  }

  Optional<Reason> lostCentre() {
    return lines.inBetterLine(
        Kind.LOST_CENTRE, ply -> ply == 0 && takesCentre(best.step(0)) && !takesCentre(move));
  }

  private static boolean takesCentre(Step step) {
    return step.piece() == Piece.Type.PAWN && step.move().to().toString().matches("[de][45]");
  }

  Optional<Reason> allowedPressure() {
    return lines.inRefutation(Kind.KING_PRESSURE, ply -> closesIn(played, ply, best));
  }

  Optional<Reason> missedPressure() {
    return lines.inBetterLine(Kind.MISSED_PRESSURE, ply -> closesIn(best, ply, played));
  }

  private static boolean closesIn(Continuation continuation, int ply, Continuation other) {
    Step step = continuation.step(ply);
    return !continuation.isTakenAfter(ply)
        && step.aimNearKing().isPresent()
        && !other.has(step.move());
  }

  Optional<Reason> missedFile() {
    return lines.inBetterLine(
        Kind.MISSED_FILE, ply -> ply == 0 && takesFile(best.step(0)) && !takesFile(move));
  }

  private boolean takesFile(Step step) {
    Move shift = step.move();
    return step.piece() == Piece.Type.ROOK
        && step.victim().isEmpty()
        && hasOwnPawn(step.before(), shift.from().file())
        && !hasOwnPawn(step.before(), shift.to().file());
  }

  private boolean hasOwnPawn(Position position, int file) {
    return Square.all().stream()
        .filter(square -> square.file() == file)
        .flatMap(square -> position.pieceAt(square).stream())
        .anyMatch(piece -> piece.side() == us && piece.type() == Piece.Type.PAWN);
  }
}
