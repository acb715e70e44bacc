package org.thrice.eval.handcrafted;

import static java.lang.Long.bitCount;
import static org.thrice.board.Color.BLACK;
import static org.thrice.board.Color.WHITE;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.Evaluator;
import org.thrice.eval.Tapered;

/**
 * The evaluation that people can read: a sum of counted features times {@link Weights}, tapered
 * from middlegame to endgame. Being linear, it can be tuned by gradient and explained term by term.
 */
public final class Handcrafted implements Evaluator {
  static final int MOBILITY_STEPS = 16;

  private final Weights weights;
  private final Tally tally;
  private final AttackMap[] coverage = {new AttackMap(), new AttackMap()};
  private final PawnStructure pawns;
  private final KingSafety kingSafety;

  public Handcrafted(Weights weights) {
    this.weights = weights;
    tally = new Tally(weights);
    pawns = new PawnStructure(tally);
    kingSafety = new KingSafety(tally, coverage);
  }

  @Override
  public int evaluate(Board board) {
    // The pieces come first: they fill in the coverage that the later terms read.
    long white = pawns.score(board) + pieces(board, WHITE) - pieces(board, BLACK);
    white += threats(board, WHITE) - threats(board, BLACK);
    white += kingSafety.score(board, WHITE) - kingSafety.score(board, BLACK);
    int mover = board.sideToMove();
    long total = (mover == WHITE ? white : -white) + tally.of(mover, Term.TEMPO, 0, 1);
    return Math.max(-LIMIT, Math.min(LIMIT, Tapered.blend(total, Tapered.phase(board))));
  }

  /** Evaluates a position and returns what counted. */
  public Trace trace(Board board) {
    Trace trace = new Trace(weights, Tapered.phase(board));
    tally.traceInto(trace);
    evaluate(board);
    tally.traceInto(null);
    return trace;
  }

  /** Returns the index in {@link Term#PLACEMENT} of a square as the piece's own side sees it. */
  static int placement(int type, int square) {
    int file = Square.file(square);
    return type * 32 + Square.rank(square) * 4 + Math.min(file, 7 - file);
  }

  private long pieces(Board board, int color) {
    int king = board.kingSquare(color);
    long ownPawns = board.pieces(color, Piece.PAWN);
    coverage[color].start(Attacks.pawns(color, ownPawns), Attacks.king(king));
    int enemy = Color.opposite(color);
    long useful = ~ownPawns & ~Attacks.pawns(enemy, board.pieces(enemy, Piece.PAWN));
    long score =
        tally.of(color, Term.PLACEMENT, placement(Piece.KING, Square.relative(color, king)), 1)
            + piecesOfType(board, color, Piece.KNIGHT, useful)
            + piecesOfType(board, color, Piece.BISHOP, useful)
            + piecesOfType(board, color, Piece.ROOK, useful)
            + piecesOfType(board, color, Piece.QUEEN, useful)
            + rookFiles(board, color);
    boolean bishopPair = Bitboards.hasSeveral(board.pieces(color, Piece.BISHOP));
    return score + tally.of(color, Term.BISHOP_PAIR, 0, bishopPair ? 1 : 0);
  }

  private long piecesOfType(Board board, int color, int type, long usefulSquares) {
    AttackMap ours = coverage[color];
    long enemyRing = Attacks.king(board.kingSquare(Color.opposite(color)));
    long pieces = board.pieces(color, type);
    long score = tally.of(color, Term.MATERIAL, type, bitCount(pieces));
    long covered = 0;
    for (; pieces != 0; pieces &= pieces - 1) {
      int square = Bitboards.first(pieces);
      long attacks = Attacks.of(type, square, board.occupied());
      covered |= attacks;
      ours.add(attacks);
      ours.ringAttackers += Math.min(1, bitCount(attacks & enemyRing));
      int mobility = Math.min(bitCount(attacks & usefulSquares), MOBILITY_STEPS - 1);
      score += tally.of(color, Term.MOBILITY, (type - Piece.KNIGHT) * MOBILITY_STEPS + mobility, 1);
      score += tally.of(color, Term.PLACEMENT, placement(type, Square.relative(color, square)), 1);
    }
    ours.byType[type] = covered;
    return score;
  }

  private long rookFiles(Board board, int color) {
    long rooks = board.pieces(color, Piece.ROOK) & ~filesOf(board.pieces(color, Piece.PAWN));
    long halfOpen = filesOf(board.pieces(Color.opposite(color), Piece.PAWN));
    return tally.of(color, Term.ROOK_ON_OPEN_FILE, 0, bitCount(rooks & halfOpen))
        + tally.of(color, Term.ROOK_ON_OPEN_FILE, 1, bitCount(rooks & ~halfOpen));
  }

  private static long filesOf(long squares) {
    long folded = squares | squares >>> 32;
    folded |= folded >>> 16;
    return ((folded | folded >>> 8) & 0xFF) * Bitboards.FILE_A;
  }

  private long threats(Board board, int color) {
    int enemy = Color.opposite(color);
    long[] attacks = coverage[color].byType;
    long targets = board.ofColor(enemy) & ~board.ofType(Piece.PAWN) & ~board.ofType(Piece.KING);
    long byLesser =
        ((attacks[Piece.KNIGHT] | attacks[Piece.BISHOP]) & board.straightSliders(enemy))
            | (attacks[Piece.ROOK] & board.pieces(enemy, Piece.QUEEN));
    long loose = targets & coverage[color].all() & ~coverage[enemy].all();
    int toMove = board.sideToMove() == color ? 1 : 0;
    return tally.of(color, Term.THREAT_BY_PAWN, toMove, bitCount(targets & attacks[Piece.PAWN]))
        + tally.of(color, Term.THREAT_BY_LESSER_PIECE, toMove, bitCount(byLesser))
        + tally.of(color, Term.THREAT_TO_LOOSE_PIECE, toMove, bitCount(loose));
  }
}
