package org.thrice.eval.handcrafted;

import static java.lang.Long.bitCount;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.Tapered;

/**
 * The heart of the handcrafted evaluation: what one side's chances against the other's king are
 * worth. Every weight is chosen by how many checks that king can still take.
 */
final class KingSafety {
  static final int DANGER_LEVELS = 4;
  private static final int MAX_ATTACKERS = 4;

  private final Tally tally;
  private final AttackMap[] coverage;
  private int attacker;
  private int level;

  KingSafety(Tally tally, AttackMap[] coverage) {
    this.tally = tally;
    this.coverage = coverage;
  }

  /** Returns the {@link Tapered} score for {@code color} as the attacker. */
  long score(Board board, int color) {
    attacker = color;
    level = Math.min(Math.max(board.checksLeft(color), 1), DANGER_LEVELS) - 1;
    int king = board.kingSquare(Color.opposite(color));
    long diagonals = Attacks.bishop(king, board.occupied());
    long straights = Attacks.rook(king, board.occupied());
    return tally.of(color, Term.CHECKS_LEFT, board.checksLeft(color), 1)
        + attackers(board, king)
        + checksAtHand(board, king, diagonals, straights)
        + openLines(board, king, diagonals, straights)
        + shelter(board, king);
  }

  private long attackers(Board board, int king) {
    AttackMap ours = coverage[attacker];
    long hit = Attacks.king(king) & ours.all();
    long weak = hit & ~coverage[Color.opposite(attacker)].byMen;
    long score =
        weigh(Term.ATTACKERS, Math.min(ours.ringAttackers, MAX_ATTACKERS), 1)
            + weigh(Term.RING_ATTACKS, 0, bitCount(hit))
            + weigh(Term.RING_ATTACKS, 1, bitCount(weak));
    for (int type = Piece.PAWN; type <= Piece.QUEEN; type++) {
      score += weigh(Term.ATTACKING_MATERIAL, type, bitCount(board.pieces(attacker, type)));
    }
    return score;
  }

  private long checksAtHand(Board board, int king, long diagonals, long straights) {
    int defender = Color.opposite(attacker);
    long blockers = board.loneBlockers(defender);
    return checksBy(board, Piece.KNIGHT, Attacks.knight(king))
        + checksBy(board, Piece.BISHOP, diagonals)
        + checksBy(board, Piece.ROOK, straights)
        + checksBy(board, Piece.QUEEN, diagonals | straights)
        + weigh(Term.LONE_BLOCKER, 0, bitCount(blockers & board.ofColor(defender)))
        + weigh(Term.LONE_BLOCKER, 1, bitCount(blockers & board.ofColor(attacker)));
  }

  /** A check is safe if nothing can take the checker: the king can't when it is protected. */
  private long checksBy(Board board, int type, long checkSquares) {
    AttackMap ours = coverage[attacker];
    long checks = checkSquares & ours.byType[type] & ~board.ofColor(attacker);
    if (checks == 0) {
      return 0;
    }
    AttackMap theirs = coverage[Color.opposite(attacker)];
    long guarded = theirs.byMen | (theirs.byType[Piece.KING] & ~ours.twice);
    int index = (board.sideToMove() == attacker ? 4 : 0) + type - Piece.KNIGHT;
    return weigh((checks & ~guarded) != 0 ? Term.SAFE_CHECK : Term.UNSAFE_CHECK, index, 1);
  }

  private long openLines(Board board, int king, long diagonals, long straights) {
    int defender = Color.opposite(attacker);
    long open = ~board.ofColor(defender) & ~coverage[defender].byType[Piece.PAWN];
    long knights = board.pieces(attacker, Piece.KNIGHT);
    return linesFor(knights, 0, Attacks.knight(king) & open)
        + linesFor(board.diagonalSliders(attacker), 1, diagonals & open)
        + linesFor(board.straightSliders(attacker), 2, straights & open);
  }

  private long linesFor(long pieces, int index, long squares) {
    return pieces == 0 ? 0 : weigh(Term.OPEN_LINES, index, bitCount(squares));
  }

  private long shelter(Board board, int king) {
    int defender = Color.opposite(attacker);
    long pawns = board.pieces(defender, Piece.PAWN);
    long row = Bitboards.bit(king) | Bitboards.beside(Bitboards.bit(king));
    long near = defender == Color.WHITE ? row << 8 : row >>> 8;
    long far = defender == Color.WHITE ? row << 16 : row >>> 16;
    return weigh(Term.SHELTER, 0, bitCount(near & pawns))
        + weigh(Term.SHELTER, 1, bitCount(far & pawns))
        + weigh(Term.SHELTER, 2, bitCount(Attacks.king(king) & board.ofColor(defender) & ~pawns))
        + weigh(Term.SHELTER, 3, Math.min(Square.rank(Square.relative(defender, king)), 3));
  }

  private long weigh(Term term, int index, int count) {
    return tally.of(attacker, term, level * (term.size() / DANGER_LEVELS) + index, count);
  }
}
