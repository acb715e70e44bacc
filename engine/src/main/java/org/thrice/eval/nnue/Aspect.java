package org.thrice.eval.nnue;

import static org.thrice.board.Piece.BISHOP;
import static org.thrice.board.Piece.KING;
import static org.thrice.board.Piece.KNIGHT;
import static org.thrice.board.Piece.PAWN;
import static org.thrice.board.Piece.QUEEN;
import static org.thrice.board.Piece.ROOK;
import static org.thrice.eval.Answers.any;
import static org.thrice.eval.Answers.grade;
import static org.thrice.eval.Answers.upTo;

import java.util.Arrays;
import java.util.stream.Stream;
import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.AttackMap;

/**
 * Something about one side's play that a hidden layer could hardly work out from the pieces'
 * squares, since it depends on open lines. An aspect asks a few questions, and declares how many
 * answers each has. The answers, read as the digits of a number, are its <em>state</em>, which is
 * one input of the network.
 *
 * <p>To give new networks another input, add a constant here. Files name the aspects that they use,
 * so a released aspect must keep its name and its meaning.
 */
public enum Aspect {
  /** Whether each kind of piece has no check, an unsafe one or a safe one. */
  CHECKS("checksLeft:3 knight:3 bishop:3 rook:3 queen:3") {
    @Override
    public int state(Board board, Attacker side) {
      long[] attacks = side.ours.byType;
      int knight = grade(attacks[KNIGHT] & side.knightChecks, side.safe);
      int bishop = grade(attacks[BISHOP] & side.diagonalChecks, side.safe);
      int rook = grade(attacks[ROOK] & side.straightChecks, side.safe);
      int queen = grade(attacks[QUEEN] & (side.diagonalChecks | side.straightChecks), side.safe);
      return (((side.counter * 3 + knight) * 3 + bishop) * 3 + rook) * 3 + queen;
    }
  },

  /** How many undefended squares a check could come from, whether or not a piece reaches them. */
  EXPOSURE("checksLeft:3 hasQueen:2 diagonal:4 straight:4 knight:3") {
    @Override
    public int state(Board board, Attacker side) {
      int hasQueen = any(board.pieces(side.color, QUEEN));
      int diagonal = upTo(3, side.diagonalChecks & side.safe);
      int straight = upTo(3, side.straightChecks & side.safe);
      int knight = upTo(2, side.knightChecks & side.safe);
      return (((side.counter * 2 + hasQueen) * 4 + diagonal) * 4 + straight) * 3 + knight;
    }
  },

  /** The pressure on the squares around the enemy king, and the pins and batteries against it. */
  SIEGE("checksLeft:3 attacked:5 weak:3 flights:3 pinOrDiscovery:3") {
    @Override
    public int state(Board board, Attacker side) {
      long ring = side.theirs.byType[KING];
      int attacked = upTo(4, ring & side.ours.byMen);
      int weak = upTo(2, ring & side.ours.byMen & ~side.theirs.byMen);
      int flights = upTo(2, ring & ~side.ours.all() & ~board.ofColor(side.enemy));
      int pinOrDiscovery = grade(board.loneBlockers(side.enemy), board.ofColor(side.color));
      return (((side.counter * 5 + attacked) * 3 + weak) * 3 + flights) * 3 + pinOrDiscovery;
    }
  },

  /** The enemy men that can be won, by kind, and how many are attacked at all. */
  THREATS("pawns:3 minors:3 rook:2 queen:2 attacked:4") {
    @Override
    public int state(Board board, Attacker side) {
      AttackMap ours = side.ours;
      AttackMap theirs = side.theirs;
      long outnumbered = ours.twice & ~theirs.twice & ~theirs.byType[PAWN];
      long losesPawn = (ours.all() & ~theirs.all()) | outnumbered;
      long losesMinor = losesPawn | ours.byType[PAWN];
      long losesRook = losesMinor | ours.byType[KNIGHT] | ours.byType[BISHOP];
      int enemy = side.enemy;
      int pawns = upTo(2, board.pieces(enemy, PAWN) & losesPawn);
      int minors =
          upTo(2, (board.pieces(enemy, KNIGHT) | board.pieces(enemy, BISHOP)) & losesMinor);
      int rook = any(board.pieces(enemy, ROOK) & losesRook);
      int queen = any(board.pieces(enemy, QUEEN) & (losesRook | ours.byType[ROOK]));
      int attacked = upTo(3, board.ofColor(enemy) & ours.all());
      return (((pawns * 3 + minors) * 2 + rook) * 2 + queen) * 4 + attacked;
    }
  },

  /** How many squares each kind of piece can go to without meeting a pawn's attack. */
  MOBILITY("knights:4 bishops:4 rooks:4 queens:4") {
    @Override
    public int state(Board board, Attacker side) {
      long open = ~board.ofColor(side.color) & ~side.theirs.byType[PAWN];
      int knights = Math.min(3, Long.bitCount(side.ours.byType[KNIGHT] & open) / 3);
      int bishops = Math.min(3, Long.bitCount(side.ours.byType[BISHOP] & open) / 4);
      int rooks = Math.min(3, Long.bitCount(side.ours.byType[ROOK] & open) / 4);
      int queens = Math.min(3, Long.bitCount(side.ours.byType[QUEEN] & open) / 4);
      return ((knights * 4 + bishops) * 4 + rooks) * 4 + queens;
    }
  },

  /** How many checks there are, and whether one is of a kind that is hard to meet. */
  CHECK_KINDS("checksLeft:3 all:4 safe:3 takesPiece:2 besideKing:2 supported:2 byPawn:2") {
    @Override
    public int state(Board board, Attacker side) {
      long[] attacks = side.ours.byType;
      long byPawns = side.pawnChecks & side.pawnTargets;
      long byPieces =
          (attacks[KNIGHT] & side.knightChecks)
              | ((attacks[BISHOP] | attacks[QUEEN]) & side.diagonalChecks)
              | ((attacks[ROOK] | attacks[QUEEN]) & side.straightChecks);
      int all = upTo(3, byPieces | byPawns);
      int safe = upTo(2, byPieces & side.safe);
      int takesPiece = any(byPieces & board.occupied() & ~board.ofType(PAWN));
      int besideKing = any(byPieces & side.theirs.byType[KING]);
      int supported = any(byPieces & side.ours.twice);
      int counts = (side.counter * 4 + all) * 3 + safe;
      return (((counts * 2 + takesPiece) * 2 + besideKing) * 2 + supported) * 2 + any(byPawns);
    }
  },

  /** Whether each kind of piece can threaten a check, and can do so from a safe square. */
  APPROACHES("checksLeft:3 knight:3 bishop:3 rook:3 queen:4") {
    @Override
    public int state(Board board, Attacker side) {
      int knight = grade(side.approaches(KNIGHT), side.safe);
      int bishop = grade(side.approaches(BISHOP), side.safe);
      int rook = grade(side.approaches(ROOK), side.safe);
      int queen = any(side.approaches(QUEEN)) + upTo(2, side.approaches(QUEEN) & side.safe);
      return (((side.counter * 3 + knight) * 3 + bishop) * 3 + rook) * 4 + queen;
    }
  },

  /** In how many ways the queen, the other pieces and the pawns can threaten a check. */
  APPROACH_KINDS("checksLeft:3 queen:4 fork:3 others:4 supported:2 pawn:2") {
    @Override
    public int state(Board board, Attacker side) {
      long byOthers = side.approaches(KNIGHT) | side.approaches(BISHOP) | side.approaches(ROOK);
      long outnumbered = side.ours.twice & ~side.theirs.twice & ~side.theirs.byType[PAWN];
      long pawnChecks = side.pawnChecks & ~Bitboards.BACK_RANKS;
      long pawnApproaches =
          Bitboards.forward(side.enemy, pawnChecks & ~board.occupied())
              | Attacks.pawns(side.enemy, pawnChecks & board.ofColor(side.enemy));
      int queen = Math.min(3, (Long.bitCount(side.approaches(QUEEN) & side.safe) + 1) / 2);
      int fork = grade(side.queenForks(), side.safe);
      int others = upTo(3, byOthers & side.safe);
      int supported = any(byOthers & outnumbered & ~side.safe);
      int pawn = any(side.pawnTargets & pawnApproaches);
      return ((((side.counter * 4 + queen) * 3 + fork) * 4 + others) * 2 + supported) * 2 + pawn;
    }
  },

  /** What stands on the three squares in front of the enemy king, and whether it can castle. */
  SHELTER("checksLeft:3 outer:4 middle:4 inner:4 castling:3") {
    @Override
    public int state(Board board, Attacker side) {
      int enemy = side.enemy;
      long king = board.pieces(enemy, KING);
      long ahead = Bitboards.forward(enemy, king & ~Bitboards.relativeRank(side.color, 0));
      long west = (ahead & ~Bitboards.FILE_A) >>> 1;
      long east = (ahead & ~Bitboards.FILE_H) << 1;
      boolean queenside = Square.file(board.kingSquare(enemy)) < 4;
      int outer = gap(board, enemy, queenside ? west : east);
      int middle = gap(board, enemy, ahead);
      int inner = gap(board, enemy, queenside ? east : west);
      int castling = castling(board, enemy);
      return (((side.counter * 4 + outer) * 4 + middle) * 4 + inner) * 3 + castling;
    }
  },

  /** The pieces that are left to give the checks. It alone counts beyond three, for Five-Check. */
  FORCES("checksLeft:5 queen:2 rooks:3 bishops:3 knights:3") {
    @Override
    public int state(Board board, Attacker side) {
      int counter = Math.max(1, Math.min(board.checksLeft(side.color), 5)) - 1;
      int queen = any(board.pieces(side.color, QUEEN));
      int rooks = upTo(2, board.pieces(side.color, ROOK));
      int bishops = upTo(2, board.pieces(side.color, BISHOP));
      int knights = upTo(2, board.pieces(side.color, KNIGHT));
      return (((counter * 2 + queen) * 3 + rooks) * 3 + bishops) * 3 + knights;
    }
  };

  private final boolean beginsWithChecksLeft;

  @SuppressWarnings("ImmutableEnumChecker") // It is private, and never written.
  private final int[] answerCounts;

  /** Takes each question's name and number of answers, as {@code name:count}. */
  Aspect(String questions) {
    beginsWithChecksLeft = questions.startsWith("checksLeft:");
    answerCounts =
        Stream.of(questions.split(" ", -1))
            .mapToInt(question -> Integer.parseInt(question.substring(question.indexOf(':') + 1)))
            .toArray();
  }

  /** Returns the state for a side that has surveyed the board. */
  public abstract int state(Board board, Attacker side);

  /** Tells whether the first answer is the side's checks left, less one. */
  public boolean beginsWithChecksLeft() {
    return beginsWithChecksLeft;
  }

  public int states() {
    return Arrays.stream(answerCounts).reduce(1, (product, count) -> product * count);
  }

  /** Takes a state apart into its answers. */
  public int[] answersOf(int state) {
    int[] digits = new int[answerCounts.length];
    int rest = state;
    for (int i = digits.length - 1; i >= 0; i--) {
      digits[i] = rest % answerCounts[i];
      rest /= answerCounts[i];
    }
    return digits;
  }

  /**
   * Returns how open a square of a king's shelter is: 0 with its own pawn or off the board, 1 with
   * another man, 2 if it is empty but the pawn is only a step ahead, and else 3.
   */
  private static int gap(Board board, int owner, long square) {
    long pawns = board.pieces(owner, Piece.PAWN);
    long justLeft = Bitboards.forward(Color.opposite(owner), pawns);
    return any(square & ~pawns) + grade(square & ~board.occupied(), ~justLeft);
  }

  /** Returns 0 with no right to castle, 2 with nothing between king and rook, and else 1. */
  private static int castling(Board board, int owner) {
    int king = board.kingSquare(owner);
    int answer = 0;
    for (long rest = board.castlingRooks() & board.ofColor(owner); rest != 0; rest &= rest - 1) {
      long inTheWay = Attacks.between(king, Bitboards.first(rest)) & board.occupied();
      answer = Math.max(answer, 2 - any(inTheWay));
    }
    return answer;
  }
}
