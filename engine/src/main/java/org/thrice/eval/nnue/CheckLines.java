package org.thrice.eval.nnue;

import static org.thrice.eval.nnue.Answers.any;
import static org.thrice.eval.nnue.Answers.grade;
import static org.thrice.eval.nnue.Answers.upTo;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Fills;
import org.thrice.board.Piece;
import org.thrice.eval.AttackMap;

/**
 * The squares from which one side would give check, and the {@link Aspect}s that are read from
 * them. A check is one move away; an <em>approach</em> is a move that threatens one.
 */
final class CheckLines {
  private final int color;
  private final int enemy;
  private final AttackMap ours;
  private final AttackMap theirs;

  private int counter;
  private long free;
  private long safe;

  // Where each kind of man would give check.
  private long pawnSquares;
  private long leaps;
  private long diagonals;
  private long straights;

  /** Where a pawn can go, by a step or a capture. */
  private long pawnTargets;

  // Where the pieces can go to approach.
  private long knightApproaches;
  private long bishopApproaches;
  private long rookApproaches;
  private long queenApproaches;

  /** The queen's approaches that threaten more than one kind of check. */
  private long queenForks;

  CheckLines(int color, AttackMap ours, AttackMap theirs) {
    this.color = color;
    this.ours = ours;
    this.theirs = theirs;
    enemy = Color.opposite(color);
  }

  /** Looks at a position, whose coverage is known. */
  void trace(Board board) {
    int king = board.kingSquare(enemy);
    long occupied = board.occupied();
    counter = Features.counter(board, color);
    free = ~board.ofColor(color);
    safe = ~(theirs.byMen | (theirs.byType[Piece.KING] & ~ours.twice));
    pawnSquares = Attacks.pawns(enemy, Bitboards.bit(king));
    leaps = Attacks.knight(king) & free;
    diagonals = Attacks.bishop(king, occupied) & free;
    straights = Attacks.rook(king, occupied) & free;
    long steps = Bitboards.forward(color, board.pieces(color, Piece.PAWN)) & ~occupied;
    steps |= Bitboards.forward(color, steps & Bitboards.relativeRank(color, 2)) & ~occupied;
    pawnTargets = steps | (ours.byType[Piece.PAWN] & board.ofColor(enemy));
    findApproaches(occupied);
  }

  int checks() {
    int state = 3 * counter + grade(ours.byType[Piece.KNIGHT] & leaps, safe);
    state = 3 * state + grade(ours.byType[Piece.BISHOP] & diagonals, safe);
    state = 3 * state + grade(ours.byType[Piece.ROOK] & straights, safe);
    return 3 * state + grade(ours.byType[Piece.QUEEN] & (diagonals | straights), safe);
  }

  int exposure(Board board) {
    int state = 2 * counter + any(board.pieces(color, Piece.QUEEN));
    state = 4 * state + upTo(3, diagonals & safe);
    state = 4 * state + upTo(3, straights & safe);
    return 3 * state + upTo(2, leaps & safe);
  }

  int checkKinds(Board board) {
    long byPawns = pawnSquares & pawnTargets;
    long byPieces =
        (ours.byType[Piece.KNIGHT] & leaps)
            | ((ours.byType[Piece.BISHOP] | ours.byType[Piece.QUEEN]) & diagonals)
            | ((ours.byType[Piece.ROOK] | ours.byType[Piece.QUEEN]) & straights);
    int state = 4 * counter + upTo(3, byPieces | byPawns);
    state = 3 * state + upTo(2, byPieces & safe);
    state = 2 * state + any(byPieces & board.occupied() & ~board.ofType(Piece.PAWN));
    state = 2 * state + any(byPieces & theirs.byType[Piece.KING]);
    state = 2 * state + any(byPieces & ours.twice);
    return 2 * state + any(byPawns);
  }

  int approaches() {
    int state = 3 * counter + grade(knightApproaches, safe);
    state = 3 * state + grade(bishopApproaches, safe);
    state = 3 * state + grade(rookApproaches, safe);
    return 4 * state + any(queenApproaches) + upTo(2, queenApproaches & safe);
  }

  int approachKinds(Board board) {
    long byOthers = knightApproaches | bishopApproaches | rookApproaches;
    long backed = ours.twice & ~theirs.twice & ~theirs.byType[Piece.PAWN] & ~safe;
    long landings = pawnSquares & ~Bitboards.BACK_RANKS;
    long beforeLandings =
        Bitboards.forward(enemy, landings & ~board.occupied())
            | Attacks.pawns(enemy, landings & board.ofColor(enemy));
    int state = 4 * counter + Math.min(3, (Long.bitCount(queenApproaches & safe) + 1) / 2);
    state = 3 * state + grade(queenForks, safe);
    state = 4 * state + upTo(3, byOthers & safe);
    state = 2 * state + any(byOthers & backed);
    return 2 * state + any(pawnTargets & beforeLandings);
  }

  private void findApproaches(long occupied) {
    long alongDiagonals = Fills.bishops(diagonals, occupied);
    long alongStraights = Fills.rooks(straights, occupied);
    knightApproaches = Fills.knights(leaps) & ours.byType[Piece.KNIGHT] & free;
    bishopApproaches = alongDiagonals & ours.byType[Piece.BISHOP] & free;
    rookApproaches = alongStraights & ours.byType[Piece.ROOK] & free;
    long queenTargets = ours.byType[Piece.QUEEN] & free;
    queenApproaches = 0;
    queenForks = 0;
    if (queenTargets != 0) {
      addQueenApproaches(queenTargets & alongDiagonals);
      addQueenApproaches(queenTargets & alongStraights);
      addQueenApproaches(queenTargets & Fills.bishops(straights, occupied));
      addQueenApproaches(queenTargets & Fills.rooks(diagonals, occupied));
    }
  }

  private void addQueenApproaches(long squares) {
    queenForks |= queenApproaches & squares;
    queenApproaches |= squares;
  }
}
