package org.thrice.eval.nnue;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.CheckThreats;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.eval.Answers;
import org.thrice.eval.Army;

/**
 * One side's attack on the other's king, as sets of squares, from which the {@link Aspect}s are
 * read. A check is one move away; an <em>approach</em> is a move that threatens one.
 */
final class Attacker {
  final int color;
  final int enemy;
  final Army ours;
  final Army theirs;

  /** The checks left, less one; more than three count as three. */
  int counter;

  /** Where a man could land and not be captured. */
  long safe;

  // Where each kind of man would give check.
  long pawnChecks;
  long knightChecks;
  long diagonalChecks;
  long straightChecks;

  // Where each kind of piece can go to approach.
  long knightApproaches;
  long bishopApproaches;
  long rookApproaches;
  long queenApproaches;

  /** The queen's approaches that threaten more than one kind of check. */
  long queenForks;

  /** Where a pawn can go, by a step or a capture. */
  long pawnTargets;

  private final CheckThreats threats = new CheckThreats();

  Attacker(int color, Army ours, Army theirs) {
    this.color = color;
    this.ours = ours;
    this.theirs = theirs;
    enemy = Color.opposite(color);
  }

  /** Looks at a position, with which both armies have been filled. */
  void survey(Board board) {
    int king = theirs.kingSquare();
    long occupied = ours.men | theirs.men;
    long free = ~ours.men;
    counter = Answers.counter(board, color);
    safe = ~(theirs.byMen | (theirs.byKing & ~ours.twice));
    pawnChecks = Attacks.pawns(enemy, theirs.king);
    knightChecks = Attacks.knight(king) & free;
    diagonalChecks = Attacks.bishop(king, occupied) & free;
    straightChecks = Attacks.rook(king, occupied) & free;
    long steps = Bitboards.forward(color, ours.pawns) & ~occupied;
    steps |= Bitboards.forward(color, steps & Bitboards.relativeRank(color, 2)) & ~occupied;
    pawnTargets = steps | (ours.byPawns & theirs.men);

    threats.find(knightChecks, diagonalChecks, straightChecks, occupied);
    knightApproaches = threats.of(Piece.KNIGHT) & ours.byKnights & free;
    bishopApproaches = threats.of(Piece.BISHOP) & ours.byBishops & free;
    rookApproaches = threats.of(Piece.ROOK) & ours.byRooks & free;
    queenApproaches = threats.of(Piece.QUEEN) & ours.byQueens & free;
    queenForks = threats.queenForks() & ours.byQueens & free;
  }

  /** Returns the squares that we attack twice, and that they defend once at most, with no pawn. */
  long outnumbered() {
    return ours.twice & ~theirs.twice & ~theirs.byPawns;
  }
}
