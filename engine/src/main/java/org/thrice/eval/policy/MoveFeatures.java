package org.thrice.eval.policy;

import static java.lang.Long.bitCount;
import static org.thrice.board.Bitboards.bit;
import static org.thrice.board.Bitboards.bitAt;
import static org.thrice.eval.Answers.any;
import static org.thrice.eval.Answers.grade;
import static org.thrice.eval.Answers.upTo;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.Army;

/**
 * Finds the index of a quiet move in each {@link MoveFeature}'s table. A man's moves mostly come
 * together, so what depends on the man alone is kept from one move to the next. It serves one
 * thread.
 */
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
  private final Situation situation = new Situation();
  private final Army ours = situation.ours;
  private final Army theirs = situation.theirs;

  // The man that was last picked up.
  private int from;
  private int type;
  private int mobilityBefore;
  private long guardedAlone;
  private long checkSquares;
  private long prey;

  // The two bits of the danger that it would be in, on each square.
  private long oddDanger;
  private long greatDanger;

  // The answers that all its moves share, each in its place within an index.
  private int safetyBase;
  private int attackBase;
  private int changeBase;
  private int defenceBase;

  public MoveFeatures(Board board) {
    this.board = board;
  }

  /** Gets ready for the position now on the board. */
  public void prepare() {
    situation.look(board);
    from = Square.NONE;
  }

  /**
   * Returns the indices, among all weights, of a move that neither captures, promotes nor checks.
   */
  public int[] indices(int move) {
    IntStream.Builder indices = IntStream.builder();
    sum(
        move,
        index -> {
          indices.add(index);
          return 0;
        });
    return indices.build().toArray();
  }

  /** Returns the sum of the weights at those indices. */
  int sum(int move, IntUnaryOperator weights) {
    if (Moves.from(move) != from) {
      pickUp(Moves.from(move));
    }
    int to = Moves.to(move);
    long attacks = attacksFrom(to);
    int arrival = type * 4 + 2 * bitAt(greatDanger, to) + bitAt(oddDanger, to);
    return weights.applyAsInt(TARGET_NEAR_OWN_KING + (situation.ownView ^ (type << 6 | to)))
        + weights.applyAsInt(ORIGIN_NEAR_OWN_KING + (situation.ownView ^ (type << 6 | from)))
        + weights.applyAsInt(TARGET_NEAR_ENEMY_KING + (situation.enemyView ^ (type << 6 | to)))
        + weights.applyAsInt(ORIGIN_NEAR_ENEMY_KING + (situation.enemyView ^ (type << 6 | from)))
        + weights.applyAsInt(SAFETY + arrival * 8 + safetyBase)
        + weights.applyAsInt(KING_ATTACK + kingAttack(arrival, attacks))
        + weights.applyAsInt(PIECE_PLAY + piecePlay(arrival, attacks))
        + weights.applyAsInt(CHANGE + change(attacks))
        + weights.applyAsInt(PAWN_STRUCTURE + pawnStructure(to, attacks))
        + weights.applyAsInt(KING_DEFENCE + kingDefence(to, attacks));
  }

  /** Danger is 0 if not attacked, 1 if defended, 2 if undefended, 3 if a cheaper man attacks. */
  private void pickUp(int square) {
    from = square;
    type = Piece.type(board.pieceAt(from));
    checkSquares = situation.checkSquares[type];
    prey = situation.prey[type];
    long harassed = situation.harassed[type];
    // A piece defends the square that it goes to, but won't once it stands there.
    long defended = type == Piece.PAWN ? ours.byAny : ours.twice;
    oddDanger = harassed | (theirs.byAny & defended);
    greatDanger = harassed | (theirs.byAny & ~defended);
    int danger =
        bitAt(harassed | (theirs.byAny & ours.byAny), from)
            + 2 * bitAt(harassed | (theirs.byAny & ~ours.byAny), from);
    long attacks = attacksFrom(from);
    mobilityBefore = bitCount(attacks & ~ours.men);
    guardedAlone = attacks & ~ours.twice;

    safetyBase = danger * 2 + bitAt(ours.byBishops | ours.byRooks | ours.byQueens, from);
    attackBase = situation.ourCounter * 24 + bitAt(situation.enemyKingLines, from);
    changeBase = type * 256 + any(attacks & checkSquares) * 8 + any(attacks & prey) * 2;
    int peril = (type * 3 + situation.theirCounter) * 3 + situation.enemyCheckGrade;
    defenceBase = peril * 18 + bitAt(situation.ownKingLines, from);
  }

  private long attacksFrom(int square) {
    return type == Piece.PAWN
        ? Attacks.pawns(situation.us, bit(square))
        : Attacks.of(type, square, situation.occupied ^ bit(from));
  }

  private int kingAttack(int arrival, long attacks) {
    long threatened = attacks & checkSquares;
    int checks = any(threatened) + upTo(2, threatened & ~theirs.byMen);
    int pressure = upTo(2, attacks & theirs.byKing);
    return attackBase + ((arrival * 12 + checks) * 3 + pressure) * 2;
  }

  private int piecePlay(int arrival, long attacks) {
    int threats = upTo(2, attacks & prey);
    int saves = any(attacks & situation.hanging & ~bit(from));
    int mobility = Math.min(3, bitCount(attacks & ~ours.men) >> 2);
    return ((arrival * 3 + threats) * 2 + saves) * 4 + mobility;
  }

  private int change(long attacks) {
    long unguarded = guardedAlone & ~attacks;
    int abandonsMan = any(unguarded & ours.men & theirs.byAny);
    int abandonsCheck = any(unguarded & situation.enemyChecks);
    int gain = bitCount(attacks & ~ours.men) - mobilityBefore;
    int mobility = Math.max(0, Math.min(3, (gain + 3) >> 1));
    int outline = (abandonsMan * 2 + abandonsCheck) * 4 + mobility;
    return changeBase + (outline * 4 + any(attacks & checkSquares)) * 4 + any(attacks & prey);
  }

  private int pawnStructure(int to, long attacks) {
    long ownPawns = ours.pawns & ~bit(from);
    long file = Bitboards.file(Square.file(to));
    long around = Attacks.king(to);
    int place = type * 8 + Square.rank(Square.relative(situation.us, to));
    int neighbours = 4 * upTo(3, around & ownPawns) + upTo(3, around & theirs.pawns);
    int onFile = 2 * any(file & ownPawns) + any(file & theirs.pawns);
    int cover = 2 * bitAt(ours.byPawns, to) + bitAt(situation.chased, to);
    return (((place * 16 + neighbours) * 4 + onFile) * 4 + cover) * 2 + any(attacks & theirs.pawns);
  }

  private int kingDefence(int to, long attacks) {
    int blocks = bitAt(situation.ownKingLines, to) + bitAt(situation.checkingLines, to);
    int guards = grade(attacks & situation.enemyChecks, ~ours.byMen);
    return defenceBase + (blocks * 3 + guards) * 2;
  }
}
