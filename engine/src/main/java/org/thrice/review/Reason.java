package org.thrice.review;

import java.util.List;

/**
 * Why a move is an error: a claim, and the moves that bear it out.
 *
 * @param evidence moves in a row from the refutation or the better line; the last is the point.
 *     There are none for a forced win that the book knows, but whose moves were not found again
 * @param continuation the line that they are from, counted from the position before the error
 */
public record Reason(Kind kind, List<Step> evidence, Continuation continuation) {
  /** The claims. Each holds for one of the two lines, and not for the other. */
  public enum Kind {
    /** The better line wins by force. */
    MISSED_WIN,
    /** The book has a proof that the move loses. */
    PROVED_LOSS,
    /** The refutation wins by force. */
    ALLOWED_WIN,
    /** A check also attacks a piece, which it then takes. */
    FORK,
    /** The move is a check, the piece that gives it is taken, and the material stays lost. */
    EMPTY_CHECK,
    /** The moved piece had blocked a line to its king, and a check now comes along that line. */
    OPENED_LINE,
    /** The opponent already threatened a winning capture or a safe check, and now plays it. */
    IGNORED_THREAT,
    /** The refutation wins material. */
    LOST_MATERIAL,
    /** The better line wins material. */
    MISSED_MATERIAL,
    /** The opponent gives a check more, and loses no material by it. */
    FREE_CHECK,
    /** The opponent gives a check more, and pays material for it. */
    SACRIFICE,
    /** The better line gives a check more. */
    MISSED_CHECK,
    /** A move of the refutation threatens a safe check. */
    ALLOWED_ATTACK,
    /** The king moves, and gives up castling or steps off its back rank. */
    KING_WALK,
    /** A pawn that stood next to its king moves, other than on the d- or e-file. */
    WEAKENED_KING,
    /** A move of the better line threatens a safe check. */
    MISSED_ATTACK,
    /** The reply attacks the moved piece with a cheaper one, so that it has to move again. */
    LOST_TIME,
    /** The move captures and is recaptured, where the best one takes nothing. */
    BAD_EXCHANGE,
    /** In the opening, the best move castles or brings out a knight or a bishop. */
    SLOW_DEVELOPMENT,
    /** The best move puts a pawn on one of the four central squares. */
    LOST_CENTRE,
    /** A move of the refutation attacks a square beside the king. */
    KING_PRESSURE,
    /** A move of the better line attacks a square beside the other king. */
    MISSED_PRESSURE,
    /** The best move takes a rook from a file with a pawn of its own side to one without. */
    MISSED_FILE,
    /** None of the others holds, and only the scores speak against the move. */
    OTHER
  }

  /** Returns the move that the claim is about. */
  public Step point() {
    return evidence.get(evidence.size() - 1);
  }

  /** Returns the evidence, continued until it shows all the material that changes hands. */
  public List<Step> evidenceWithCaptures() {
    int first = continuation.steps().indexOf(evidence.get(0));
    int point = first + evidence.size() - 1;
    int last = continuation.isTakenAfter(point) ? point + 1 : point;
    while (!continuation.upTo(last).hasSameLosses(continuation)) {
      last++;
    }
    return continuation.steps().subList(first, last + 1);
  }
}
