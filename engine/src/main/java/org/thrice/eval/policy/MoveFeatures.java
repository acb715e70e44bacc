package org.thrice.eval.policy;

import static java.lang.Long.bitCount;
import static org.thrice.board.Bitboards.bit;
import static org.thrice.board.Bitboards.bitAt;
import static org.thrice.eval.Answers.any;
import static org.thrice.eval.Answers.grade;
import static org.thrice.eval.Answers.upTo;

import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.Answers;
import org.thrice.eval.AttackMap;

/** Finds the index of a quiet move in each {@link MoveFeature}'s table. It serves one thread. */
public final class MoveFeatures {
  // Where each table starts, as constants for the JIT.
  private static final int TARGET_NEAR_OWN_KING = MoveFeature.TARGET_NEAR_OWN_KING.offset();
  private static final int ORIGIN_NEAR_OWN_KING = MoveFeature.ORIGIN_NEAR_OWN_KING.offset();
  private static final int TARGET_NEAR_ENEMY_KING = MoveFeature.TARGET_NEAR_ENEMY_KING.offset();
  private static final int ORIGIN_NEAR_ENEMY_KING = MoveFeature.ORIGIN_NEAR_ENEMY_KING.offset();
  private static final int SAFETY = MoveFeature.SAFETY.offset();
  private static final int KING_ATTACK = MoveFeature.KING_ATTACK.offset();
  private static final int PIECE_PLAY = MoveFeature.PIECE_PLAY.offset();
  private static final int CHANGE = MoveFeature.CHANGE.offset();
  private static final int PAWN_STRUCTURE = MoveFeature.PAWN_STRUCTURE.offset();
  private static final int KING_DEFENCE = MoveFeature.KING_DEFENCE.offset();

  private final Board board;
  private final AttackMap ours = new AttackMap();
  private final AttackMap theirs = new AttackMap();
  private final int[] indices = new int[MoveFeature.COUNT];

  // By piece type: where it would give check, be attacked by a cheaper man, and threaten to win
  // one.
  private final long[] checkSquares = new long[Piece.TYPES];
  private final long[] harassed = new long[Piece.TYPES];
  private final long[] prey = new long[Piece.TYPES];

  private int us;
  private int ownView;
  private int enemyView;
  private int ourCounter;
  private int theirCounter;
  private long enemyKingLines;
  private long ownKingLines;
  private long enemyChecks;
  private long checkingLines;
  private int enemyCheckGrade;

  public MoveFeatures(Board board) {
    this.board = board;
  }

  /** Looks once at what all the moves of the position on the board have in common. */
  public void prepare() {
    us = board.sideToMove();
    int them = Color.opposite(us);
    ours.fill(board, us);
    theirs.fill(board, them);
    ownView = viewFrom(board.kingSquare(us));
    enemyView = viewFrom(board.kingSquare(them));
    ourCounter = Answers.counter(board, us);
    theirCounter = Answers.counter(board, them);
    findTargets(them);
    findEnemyChecks(them);
  }

  /** Lends the indices, among all weights, of a move that neither captures, promotes nor checks. */
  public int[] of(int move) {
    int from = Moves.from(move);
    int to = Moves.to(move);
    int type = Piece.type(board.pieceAt(from));
    long attacks = attacks(type, to, from);
    // A piece defends the square that it goes to, but won't once it stands there.
    int danger = danger(type, to, type == Piece.PAWN ? ours.all() : ours.twice);
    int arrival = type * 4 + danger;
    int next = 0;
    indices[next++] = TARGET_NEAR_OWN_KING + (ownView ^ (type << 6 | to));
    indices[next++] = ORIGIN_NEAR_OWN_KING + (ownView ^ (type << 6 | from));
    indices[next++] = TARGET_NEAR_ENEMY_KING + (enemyView ^ (type << 6 | to));
    indices[next++] = ORIGIN_NEAR_ENEMY_KING + (enemyView ^ (type << 6 | from));
    indices[next++] = SAFETY + safety(arrival, type, from);
    indices[next++] = KING_ATTACK + kingAttack(arrival, type, from, attacks);
    indices[next++] = PIECE_PLAY + piecePlay(arrival, type, from, attacks);
    indices[next++] = CHANGE + change(type, attacks(type, from, from), attacks);
    indices[next++] = PAWN_STRUCTURE + pawnStructure(type, from, to, attacks);
    indices[next] = KING_DEFENCE + kingDefence(type, from, to, attacks);
    return indices;
  }

  private long attacks(int type, int square, int vacated) {
    return type == Piece.PAWN
        ? Attacks.pawns(us, bit(square))
        : Attacks.of(type, square, board.occupied() ^ bit(vacated));
  }

  /** Returns the bits that turn a piece type and a square into an index as a king sees them. */
  private int viewFrom(int king) {
    int flips = Square.relative(us, Square.file(king) < 4 ? 0 : 7);
    return (Square.file(king ^ flips) < 3 ? 512 : 0) | flips;
  }

  private void findTargets(int them) {
    int king = board.kingSquare(them);
    long free = ~board.ofColor(us);
    long diagonal = Attacks.bishop(king, board.occupied());
    long straight = Attacks.rook(king, board.occupied());
    enemyKingLines = diagonal | straight;
    checkSquares[Piece.PAWN] = Attacks.pawns(them, bit(king)) & board.ofColor(them);
    checkSquares[Piece.KNIGHT] = Attacks.knight(king) & free;
    checkSquares[Piece.BISHOP] = diagonal & free;
    checkSquares[Piece.ROOK] = straight & free;
    checkSquares[Piece.QUEEN] = enemyKingLines & free;
    harassed[Piece.KNIGHT] = theirs.byType[Piece.PAWN];
    harassed[Piece.BISHOP] = theirs.byType[Piece.PAWN];
    harassed[Piece.ROOK] =
        theirs.byType[Piece.PAWN] | theirs.byType[Piece.KNIGHT] | theirs.byType[Piece.BISHOP];
    harassed[Piece.QUEEN] = harassed[Piece.ROOK] | theirs.byType[Piece.ROOK];
    long loose =
        board.ofColor(them)
            & (~theirs.all() | (ours.all() & ~theirs.twice & ~theirs.byType[Piece.PAWN]));
    prey[Piece.PAWN] = loose | (board.ofColor(them) & ~board.ofType(Piece.PAWN));
    prey[Piece.KNIGHT] = loose | board.straightSliders(them);
    prey[Piece.BISHOP] = loose | board.straightSliders(them);
    prey[Piece.ROOK] = loose | board.pieces(them, Piece.QUEEN);
    prey[Piece.QUEEN] = loose;
    prey[Piece.KING] = loose;
  }

  private void findEnemyChecks(int them) {
    int king = board.kingSquare(us);
    long diagonal = Attacks.bishop(king, board.occupied());
    long straight = Attacks.rook(king, board.occupied());
    long[] attacks = theirs.byType;
    long bySliders =
        ((diagonal & (attacks[Piece.BISHOP] | attacks[Piece.QUEEN]))
                | (straight & (attacks[Piece.ROOK] | attacks[Piece.QUEEN])))
            & ~board.ofColor(them);
    ownKingLines = diagonal | straight;
    enemyChecks = bySliders | (Attacks.knight(king) & attacks[Piece.KNIGHT] & ~board.ofColor(them));
    enemyCheckGrade = grade(enemyChecks, ~ours.byMen);
    checkingLines = 0;
    for (long rest = bySliders; rest != 0; rest &= rest - 1) {
      checkingLines |= Attacks.between(king, Bitboards.first(rest));
    }
  }

  /** Returns 0 if not attacked, 1 if defended, 2 if undefended, 3 if a cheaper man attacks. */
  private int danger(int type, int square, long defended) {
    int attacked = bitAt(theirs.all(), square) + bitAt(theirs.all() & ~defended, square);
    return attacked | 3 * bitAt(harassed[type], square);
  }

  private int safety(int arrival, int type, int from) {
    long sliders = ours.byType[Piece.BISHOP] | ours.byType[Piece.ROOK] | ours.byType[Piece.QUEEN];
    return (arrival * 4 + danger(type, from, ours.all())) * 2 + bitAt(sliders, from);
  }

  private int kingAttack(int arrival, int type, int from, long attacks) {
    long threatened = attacks & checkSquares[type];
    int checks = any(threatened) + upTo(2, threatened & ~theirs.byMen);
    int pressure = upTo(2, attacks & theirs.byType[Piece.KING]);
    int opensLine = bitAt(enemyKingLines, from);
    return (((arrival * 3 + ourCounter) * 4 + checks) * 3 + pressure) * 2 + opensLine;
  }

  private int piecePlay(int arrival, int type, int from, long attacks) {
    long hanging = board.ofColor(us) & theirs.all() & (~ours.all() | (theirs.twice & ~ours.twice));
    int threats = upTo(2, attacks & prey[type]);
    int saves = any(attacks & hanging & ~bit(from));
    int mobility = Math.min(3, bitCount(attacks & ~board.ofColor(us)) / 4);
    return ((arrival * 3 + threats) * 2 + saves) * 4 + mobility;
  }

  private int change(int type, long before, long after) {
    long unguarded = before & ~after & ~ours.twice;
    long free = ~board.ofColor(us);
    int abandonsMan = any(unguarded & board.ofColor(us) & theirs.all());
    int abandonsCheck = any(unguarded & enemyChecks);
    int mobility =
        Math.max(0, Math.min(3, (bitCount(after & free) - bitCount(before & free) + 3) / 2));
    int checks = 2 * any(before & checkSquares[type]) + any(after & checkSquares[type]);
    int threats = 2 * any(before & prey[type]) + any(after & prey[type]);
    return ((((type * 2 + abandonsMan) * 2 + abandonsCheck) * 4 + mobility) * 4 + checks) * 4
        + threats;
  }

  private int pawnStructure(int type, int from, int to, long attacks) {
    long ownPawns = board.pieces(us, Piece.PAWN) & ~bit(from);
    long enemyPawns = board.pieces(Color.opposite(us), Piece.PAWN);
    long file = Bitboards.file(Square.file(to));
    long ahead = Bitboards.forward(us, bit(to) & ~Bitboards.BACK_RANKS);
    int place = type * 8 + Square.rank(Square.relative(us, to));
    int neighbours =
        4 * upTo(3, Attacks.king(to) & ownPawns) + upTo(3, Attacks.king(to) & enemyPawns);
    int onFile = 2 * any(file & ownPawns) + any(file & enemyPawns);
    int supported = bitAt(ours.byType[Piece.PAWN], to);
    int chased = any(Attacks.pawns(us, ahead) & enemyPawns);
    return ((((place * 16 + neighbours) * 4 + onFile) * 2 + supported) * 2 + chased) * 2
        + any(attacks & enemyPawns);
  }

  private int kingDefence(int type, int from, int to, long attacks) {
    int blocks = bitAt(ownKingLines, to) + bitAt(checkingLines, to);
    int guards = grade(attacks & enemyChecks, ~ours.byMen);
    int peril = (type * 3 + theirCounter) * 3 + enemyCheckGrade;
    return ((peril * 3 + blocks) * 3 + guards) * 2 + bitAt(ownKingLines, from);
  }
}
