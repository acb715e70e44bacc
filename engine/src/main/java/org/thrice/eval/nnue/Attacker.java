package org.thrice.eval.nnue;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.CheckThreats;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.eval.Answers;
import org.thrice.eval.AttackMap;

/**
 * One side's attack on the other's king, as sets of squares, from which the {@link Aspect}s are
 * read. A check is one move away; an <em>approach</em> is a move that threatens one.
 */
public final class Attacker {
  final int color;
  final int enemy;
  final AttackMap ours;
  final AttackMap theirs;

  /** The checks left, less one; more than three count as three. */
  int counter;

  /** Where a man could land and not be captured. */
  long safe;

  // Where each kind of man would give check.
  long pawnChecks;
  long knightChecks;
  long diagonalChecks;
  long straightChecks;

  /** Where a pawn can go, by a step or a capture. */
  long pawnTargets;

  private final CheckThreats threats = new CheckThreats();
  private long free;

  private Attacker(int color, AttackMap ours, AttackMap theirs) {
    this.color = color;
    this.ours = ours;
    this.theirs = theirs;
    enemy = Color.opposite(color);
  }

  /** Returns White's and Black's, which share their attack maps. */
  public static Attacker[] pair() {
    AttackMap white = new AttackMap();
    AttackMap black = new AttackMap();
    return new Attacker[] {
      new Attacker(Color.WHITE, white, black), new Attacker(Color.BLACK, black, white)
    };
  }

  /** Makes a pair look at a position. */
  public static void survey(Attacker[] pair, Board board) {
    pair[Color.WHITE].ours.fill(board, Color.WHITE);
    pair[Color.BLACK].ours.fill(board, Color.BLACK);
    pair[Color.WHITE].findChecks(board);
    pair[Color.BLACK].findChecks(board);
  }

  /** Returns where the pieces of a type can go to approach. */
  long approaches(int type) {
    return threats.of(type) & ours.byType[type] & free;
  }

  /** Returns the queen's approaches that threaten more than one kind of check. */
  long queenForks() {
    return threats.queenForks() & ours.byType[Piece.QUEEN] & free;
  }

  private void findChecks(Board board) {
    int king = board.kingSquare(enemy);
    long occupied = board.occupied();
    counter = Answers.counter(board, color);
    free = ~board.ofColor(color);
    safe = ~(theirs.byMen | (theirs.byType[Piece.KING] & ~ours.twice));
    pawnChecks = Attacks.pawns(enemy, Bitboards.bit(king));
    knightChecks = Attacks.knight(king) & free;
    diagonalChecks = Attacks.bishop(king, occupied) & free;
    straightChecks = Attacks.rook(king, occupied) & free;
    long steps = Bitboards.forward(color, board.pieces(color, Piece.PAWN)) & ~occupied;
    steps |= Bitboards.forward(color, steps & Bitboards.relativeRank(color, 2)) & ~occupied;
    pawnTargets = steps | (ours.byType[Piece.PAWN] & board.ofColor(enemy));
    threats.find(knightChecks, diagonalChecks, straightChecks, occupied);
  }
}
