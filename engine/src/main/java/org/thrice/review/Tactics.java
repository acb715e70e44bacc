package org.thrice.review;

import java.util.Optional;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;
import org.thrice.review.Reason.Kind;

/** The claims about material and checks. Ply 0 is the mover's choice, and ply 1 the reply. */
final class Tactics {
  /** A loss of this many pawns, such as a piece for a pawn, is named before a lost check. */
  static final int LARGE_LOSS = 2;

  /** A loss of this many pawns is named only if no check is lost. */
  static final int SMALL_LOSS = 1;

  private final Comparison lines;
  private final Side us;
  private final Side them;
  private final Step move;
  private final Continuation played;
  private final Continuation best;

  Tactics(Comparison lines) {
    this.lines = lines;
    played = lines.played();
    best = lines.best();
    move = played.step(0);
    us = move.side();
    them = us.opposite();
  }

  Optional<Reason> fork() {
    return lines.inRefutation(
        Kind.FORK, ply -> loses(LARGE_LOSS) && ply > 2 && isFork(ply - 2, ply));
  }

  private boolean isFork(int checkPly, int capturePly) {
    Position forked = played.step(checkPly).after();
    Square from = played.step(checkPly).move().to();
    Step capture = played.step(capturePly);
    Square target = capture.move().to();
    return capture.move().from().equals(from)
        && capture.victim().filter(played.losses(us)::contains).isPresent()
        && capture.before().pieceAt(target).equals(forked.pieceAt(target))
        && forked.attacks(from, target)
        && forked.attacks(from, forked.kingSquare(us));
  }

  Optional<Reason> emptyCheck() {
    return lines.inRefutation(
        Kind.EMPTY_CHECK, ply -> move.isCheck() && played.isTakenAfter(0) && loses(LARGE_LOSS));
  }

  Optional<Reason> openedLine() {
    return lines.inRefutation(
        Kind.OPENED_LINE, ply -> ply <= 3 && allowsCheck() && checksOverVacatedSquare(ply));
  }

  private boolean checksOverVacatedSquare(int ply) {
    Position checked = played.step(ply).after();
    Square from = played.step(ply).move().to();
    Square king = move.before().kingSquare(us);
    return king.equals(checked.kingSquare(us))
        && Geometry.between(from, king).contains(move.move().from())
        && checked.attacks(from, king);
  }

  Optional<Reason> ignoredThreat() {
    return lines.inRefutation(
        Kind.IGNORED_THREAT, ply -> ply == 1 && wasThreatened(played.step(1)));
  }

  private boolean wasThreatened(Step reply) {
    return !best.has(reply.move())
        && move.before()
            .playNull()
            .filter(turn -> turn.legalMoves().contains(reply.move()))
            .map(turn -> new Step(turn, reply.move()))
            .filter(threat -> threat.victim().equals(reply.victim()))
            .filter(
                threat ->
                    (threat.winsMaterial() && loses(SMALL_LOSS))
                        || (threat.isCheck() && threat.isSafe() && reply.isCheck()))
            .isPresent();
  }

  Optional<Reason> lostMaterial(int least) {
    return lines.inRefutation(
        Kind.LOST_MATERIAL, ply -> loses(least) && completesWin(played, ply, us));
  }

  Optional<Reason> missedMaterial(int least) {
    boolean misses =
        best.gain(us) >= least
            && best.gain(us) - played.gain(us) >= least
            && best.checks(them) <= played.checks(them);
    return lines.inBetterLine(Kind.MISSED_MATERIAL, ply -> misses && completesWin(best, ply, them));
  }

  /**
   * Tells whether a ply takes the last of what the loser ends up without. A piece that is given for
   * a check, or offered later in the line, is not lost but spent.
   */
  private static boolean completesWin(Continuation continuation, int ply, Side loser) {
    Square square = continuation.step(ply).move().to();
    boolean wasSpent =
        continuation
            .plies(loser)
            .filter(
                earlier -> earlier < ply && continuation.step(earlier).move().to().equals(square))
            .anyMatch(earlier -> earlier > 1 || continuation.step(earlier).isCheck());
    return !wasSpent
        && continuation.step(ply).victim().filter(continuation.losses(loser)::contains).isPresent()
        && continuation.upTo(ply).gain(loser) <= continuation.gain(loser);
  }

  /** The evidence ends with the check that the other line doesn't have. */
  Optional<Reason> allowedCheck() {
    Kind kind = played.gain(them) >= 0 ? Kind.FREE_CHECK : Kind.SACRIFICE;
    return lines.inRefutation(kind, ply -> played.upTo(ply).checks(them) > best.checks(them));
  }

  Optional<Reason> missedCheck() {
    return lines.inBetterLine(
        Kind.MISSED_CHECK, ply -> best.upTo(ply).checks(us) > played.checks(us));
  }

  /** Tells whether the move ends so many pawns down, and as many worse off than the best one. */
  private boolean loses(int pawns) {
    return played.gain(us) <= Math.min(0, best.gain(us)) - pawns;
  }

  private boolean allowsCheck() {
    return played.checks(them) > best.checks(them);
  }
}
