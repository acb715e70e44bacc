package org.thrice.eval.policy;

import static org.thrice.eval.Answers.grade;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.Answers;
import org.thrice.eval.Army;

/** What all the quiet moves of a position have in common, for their {@link MoveFeatures}. */
final class Situation {
  final Army ours = new Army();
  final Army theirs = new Army();

  // By piece type: where it would give check, meet a cheaper man, and threaten to win one.
  final long[] checkSquares = new long[Piece.TYPES];
  final long[] harassed = new long[Piece.TYPES];
  final long[] prey = new long[Piece.TYPES];

  int us;
  long occupied;

  // The bits that turn a piece type and a square into an index as each king sees them.
  int ownView;
  int enemyView;

  int ourCounter;
  int theirCounter;
  long enemyKingLines;
  long ownKingLines;

  /** Where the enemy can check. */
  long enemyChecks;

  /** The squares between those and our king. */
  long checkingLines;

  int enemyCheckGrade;

  /** Our men that are attacked more often than they are defended. */
  long hanging;

  /** Where one step of a pawn of theirs would attack a man of ours. */
  long chased;

  void look(Board board) {
    us = board.sideToMove();
    int them = Color.opposite(us);
    occupied = board.occupied();
    ours.fill(board, us);
    theirs.fill(board, them);
    ownView = viewFrom(ours.kingSquare());
    enemyView = viewFrom(theirs.kingSquare());
    ourCounter = Answers.counter(board, us);
    theirCounter = Answers.counter(board, them);
    hanging = ours.men & theirs.byAny & (~ours.byAny | (theirs.twice & ~ours.twice));
    chased = Bitboards.forward(them, theirs.byPawns) & ~Bitboards.BACK_RANKS;
    findCheckSquares(them);
    findPrey();
    findEnemyChecks();
  }

  private int viewFrom(int king) {
    int flips = Square.relative(us, Square.file(king) < 4 ? 0 : 7);
    return (Square.file(king ^ flips) < 3 ? 512 : 0) | flips;
  }

  private void findCheckSquares(int them) {
    int king = theirs.kingSquare();
    long diagonal = Attacks.bishop(king, occupied);
    long straight = Attacks.rook(king, occupied);
    enemyKingLines = diagonal | straight;
    checkSquares[Piece.PAWN] = Attacks.pawns(them, theirs.king) & theirs.men;
    checkSquares[Piece.KNIGHT] = Attacks.knight(king) & ~ours.men;
    checkSquares[Piece.BISHOP] = diagonal & ~ours.men;
    checkSquares[Piece.ROOK] = straight & ~ours.men;
    checkSquares[Piece.QUEEN] = enemyKingLines & ~ours.men;
  }

  private void findPrey() {
    harassed[Piece.KNIGHT] = theirs.byPawns;
    harassed[Piece.BISHOP] = theirs.byPawns;
    harassed[Piece.ROOK] = theirs.byPawns | theirs.byKnights | theirs.byBishops;
    harassed[Piece.QUEEN] = harassed[Piece.ROOK] | theirs.byRooks;
    long loose = theirs.men & (~theirs.byAny | (ours.byAny & ~theirs.twice & ~theirs.byPawns));
    prey[Piece.PAWN] = loose | (theirs.men & ~theirs.pawns);
    prey[Piece.KNIGHT] = loose | theirs.rooks | theirs.queens;
    prey[Piece.BISHOP] = loose | theirs.rooks | theirs.queens;
    prey[Piece.ROOK] = loose | theirs.queens;
    prey[Piece.QUEEN] = loose;
    prey[Piece.KING] = loose;
  }

  private void findEnemyChecks() {
    int king = ours.kingSquare();
    long diagonal = Attacks.bishop(king, occupied);
    long straight = Attacks.rook(king, occupied);
    long bySliders =
        ((diagonal & (theirs.byBishops | theirs.byQueens))
                | (straight & (theirs.byRooks | theirs.byQueens)))
            & ~theirs.men;
    ownKingLines = diagonal | straight;
    enemyChecks = bySliders | (Attacks.knight(king) & theirs.byKnights & ~theirs.men);
    enemyCheckGrade = grade(enemyChecks, ~ours.byMen);
    checkingLines = 0;
    for (long rest = bySliders; rest != 0; rest &= rest - 1) {
      checkingLines |= Attacks.between(king, Bitboards.first(rest));
    }
  }
}
