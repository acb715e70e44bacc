package org.thrice.eval.nnue;

import static org.thrice.board.Bitboards.bitAt;
import static org.thrice.eval.Answers.any;
import static org.thrice.eval.Answers.grade;
import static org.thrice.eval.Answers.upTo;

import java.util.Arrays;
import java.util.stream.Stream;
import org.thrice.board.Attacks;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Piece;
import org.thrice.board.Square;
import org.thrice.eval.Army;

/**
 * Something about one side's play that a hidden layer could hardly work out from the pieces'
 * squares, since it depends on open lines. An aspect asks a few questions, and declares how many
 * answers each has. The answers, read as the digits of a number, are its <em>state</em>, which is
 * one input of the network.
 *
 * <p>To give new networks another input, add a constant here, and its line in {@link AspectInputs}.
 * Files name the aspects that they use, so a released aspect must keep its name and its meaning.
 */
public enum Aspect {
  /** Whether each kind of piece has no check, an unsafe one or a safe one. */
  CHECKS("checksLeft:3 knight:3 bishop:3 rook:3 queen:3") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      Army ours = side.ours;
      int knight = grade(ours.byKnights & side.knightChecks, side.safe);
      int bishop = grade(ours.byBishops & side.diagonalChecks, side.safe);
      int rook = grade(ours.byRooks & side.straightChecks, side.safe);
      int queen = grade(ours.byQueens & (side.diagonalChecks | side.straightChecks), side.safe);
      inputs.add((((side.counter * 3 + knight) * 3 + bishop) * 3 + rook) * 3 + queen);
    }
  },

  /** How many undefended squares a check could come from, whether or not a piece reaches them. */
  EXPOSURE("checksLeft:3 hasQueen:2 diagonal:4 straight:4 knight:3") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      int hasQueen = any(side.ours.queens);
      int diagonal = upTo(3, side.diagonalChecks & side.safe);
      int straight = upTo(3, side.straightChecks & side.safe);
      int knight = upTo(2, side.knightChecks & side.safe);
      inputs.add((((side.counter * 2 + hasQueen) * 4 + diagonal) * 4 + straight) * 3 + knight);
    }
  },

  /** The pressure on the squares around the enemy king, and the pins and batteries against it. */
  SIEGE("checksLeft:3 attacked:5 weak:3 flights:3 pinOrDiscovery:3") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      long ring = side.theirs.byKing;
      int attacked = upTo(4, ring & side.ours.byMen);
      int weak = upTo(2, ring & side.ours.byMen & ~side.theirs.byMen);
      int flights = upTo(2, ring & ~side.ours.byAny & ~side.theirs.men);
      int pinOrDiscovery = grade(board.loneBlockers(side.enemy), side.ours.men);
      inputs.add((((side.counter * 5 + attacked) * 3 + weak) * 3 + flights) * 3 + pinOrDiscovery);
    }
  },

  /** The enemy men that can be won, by kind, and how many are attacked at all. */
  THREATS("pawns:3 minors:3 rook:2 queen:2 attacked:4") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      Army ours = side.ours;
      Army theirs = side.theirs;
      long losesPawn = (ours.byAny & ~theirs.byAny) | side.outnumbered();
      long losesMinor = losesPawn | ours.byPawns;
      long losesRook = losesMinor | ours.byKnights | ours.byBishops;
      int pawns = upTo(2, theirs.pawns & losesPawn);
      int minors = upTo(2, (theirs.knights | theirs.bishops) & losesMinor);
      int rook = any(theirs.rooks & losesRook);
      int queen = any(theirs.queens & (losesRook | ours.byRooks));
      int attacked = upTo(3, theirs.men & ours.byAny);
      inputs.add((((pawns * 3 + minors) * 2 + rook) * 2 + queen) * 4 + attacked);
    }
  },

  /** How many squares each kind of piece can go to without meeting a pawn's attack. */
  MOBILITY("knights:4 bishops:4 rooks:4 queens:4") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      long open = ~side.ours.men & ~side.theirs.byPawns;
      int knights = Math.min(3, Long.bitCount(side.ours.byKnights & open) / 3);
      int bishops = Math.min(3, Long.bitCount(side.ours.byBishops & open) / 4);
      int rooks = Math.min(3, Long.bitCount(side.ours.byRooks & open) / 4);
      int queens = Math.min(3, Long.bitCount(side.ours.byQueens & open) / 4);
      inputs.add(((knights * 4 + bishops) * 4 + rooks) * 4 + queens);
    }
  },

  /** How many checks there are, and whether one is of a kind that is hard to meet. */
  CHECK_KINDS("checksLeft:3 all:4 safe:3 takesPiece:2 besideKing:2 supported:2 byPawn:2") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      Army ours = side.ours;
      long byPawns = side.pawnChecks & side.pawnTargets;
      long byPieces =
          (ours.byKnights & side.knightChecks)
              | ((ours.byBishops | ours.byQueens) & side.diagonalChecks)
              | ((ours.byRooks | ours.byQueens) & side.straightChecks);
      int all = upTo(3, byPieces | byPawns);
      int safe = upTo(2, byPieces & side.safe);
      int takesPiece = any(byPieces & side.theirs.men & ~side.theirs.pawns);
      int besideKing = any(byPieces & side.theirs.byKing);
      int supported = any(byPieces & side.ours.twice);
      int counts = (side.counter * 4 + all) * 3 + safe;
      inputs.add((((counts * 2 + takesPiece) * 2 + besideKing) * 2 + supported) * 2 + any(byPawns));
    }
  },

  /** Whether each kind of piece can threaten a check, and can do so from a safe square. */
  APPROACHES("checksLeft:3 knight:3 bishop:3 rook:3 queen:4") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      int knight = grade(side.knightApproaches, side.safe);
      int bishop = grade(side.bishopApproaches, side.safe);
      int rook = grade(side.rookApproaches, side.safe);
      int queen = any(side.queenApproaches) + upTo(2, side.queenApproaches & side.safe);
      inputs.add((((side.counter * 3 + knight) * 3 + bishop) * 3 + rook) * 4 + queen);
    }
  },

  /** In how many ways the queen, the other pieces and the pawns can threaten a check. */
  APPROACH_KINDS("checksLeft:3 queen:4 fork:3 others:4 supported:2 pawn:2") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      long byOthers = side.knightApproaches | side.bishopApproaches | side.rookApproaches;
      long pawnChecks = side.pawnChecks & ~Bitboards.BACK_RANKS;
      long pawnApproaches =
          Bitboards.forward(side.enemy, pawnChecks & ~(side.ours.men | side.theirs.men))
              | Attacks.pawns(side.enemy, pawnChecks & side.theirs.men);
      int queen = Math.min(3, (Long.bitCount(side.queenApproaches & side.safe) + 1) / 2);
      int fork = grade(side.queenForks, side.safe);
      int others = upTo(3, byOthers & side.safe);
      int supported = any(byOthers & side.outnumbered() & ~side.safe);
      int pawn = any(side.pawnTargets & pawnApproaches);
      inputs.add(
          ((((side.counter * 4 + queen) * 3 + fork) * 4 + others) * 2 + supported) * 2 + pawn);
    }
  },

  /** What stands on the three squares in front of the enemy king, and whether it can castle. */
  SHELTER("checksLeft:3 outer:4 middle:4 inner:4 castling:3") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      int enemy = side.enemy;
      long king = side.theirs.king;
      long ahead = Bitboards.forward(enemy, king & ~Bitboards.relativeRank(side.color, 0));
      long west = (ahead & ~Bitboards.FILE_A) >>> 1;
      long east = (ahead & ~Bitboards.FILE_H) << 1;
      boolean queenside = Square.file(side.theirs.kingSquare()) < 4;
      int outer = gap(side, queenside ? west : east);
      int middle = gap(side, ahead);
      int inner = gap(side, queenside ? east : west);
      int castling = castling(board, enemy);
      inputs.add((((side.counter * 4 + outer) * 4 + middle) * 4 + inner) * 3 + castling);
    }
  },

  /** The pieces that are left to give the checks. It alone counts beyond three, for Five-Check. */
  FORCES("checksLeft:5 queen:2 rooks:3 bishops:3 knights:3") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      int counter = Math.max(1, Math.min(board.checksLeft(side.color), 5)) - 1;
      int queen = any(side.ours.queens);
      int rooks = upTo(2, side.ours.rooks);
      int bishops = upTo(2, side.ours.bishops);
      int knights = upTo(2, side.ours.knights);
      inputs.add((((counter * 2 + queen) * 3 + rooks) * 3 + bishops) * 3 + knights);
    }
  },

  /**
   * For each enemy man that is attacked: its square as its own king sees that, the cheapest kind of
   * attacker, and whether it is undefended, outnumbered or held. So it has any number of states.
   */
  VICTIMS("victim:5 square:64 exchange:12") {
    @Override
    void answer(Board board, Attacker side, AspectInputs inputs) {
      Army ours = side.ours;
      Army theirs = side.theirs;
      int flips = Features.flips(side.enemy, theirs.kingSquare());
      long byMinorAtMost = ours.byPawns | ours.byKnights | ours.byBishops;
      long byRookAtMost = byMinorAtMost | ours.byRooks;
      long held = theirs.byAny & (theirs.twice | ~ours.twice);
      for (long rest = ours.byAny & theirs.men & ~theirs.king; rest != 0; rest &= rest - 1) {
        int square = Bitboards.first(rest);
        int attacker =
            bitAt(ours.byPawns, square)
                + bitAt(byMinorAtMost, square)
                + bitAt(byRookAtMost, square);
        int defence = bitAt(theirs.byAny, square) + bitAt(held, square);
        int victim = Piece.type(board.pieceAt(square));
        inputs.add(((victim * Square.COUNT + (square ^ flips)) * 4 + attacker) * 3 + defence);
      }
    }
  };

  private final boolean hasContext;

  @SuppressWarnings("ImmutableEnumChecker") // It is private, and never written.
  private final int[] answerCounts;

  /** Takes each question's name and number of answers, as {@code name:count}. */
  Aspect(String questions) {
    hasContext = questions.startsWith("checksLeft:") || questions.startsWith("victim:");
    answerCounts =
        Stream.of(questions.split(" ", -1))
            .mapToInt(question -> Integer.parseInt(question.substring(question.indexOf(':') + 1)))
            .toArray();
  }

  /** Adds its state for a side that has surveyed the board. */
  abstract void answer(Board board, Attacker side, AspectInputs inputs);

  /** Tells whether the first answer, such as the checks left, changes what the others mean. */
  public boolean hasContext() {
    return hasContext;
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
  private static int gap(Attacker side, long square) {
    long pawns = side.theirs.pawns;
    long justLeft = Bitboards.forward(side.color, pawns);
    return any(square & ~pawns) + grade(square & ~(side.ours.men | side.theirs.men), ~justLeft);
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
