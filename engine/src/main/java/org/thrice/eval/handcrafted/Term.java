package org.thrice.eval.handcrafted;

import java.util.Locale;

/**
 * The rows of the handcrafted evaluation's table of weights.
 *
 * <p>A king-safety term has a set of weights for each <em>danger level</em>: the king can take one
 * more check, two, three, or more than that.
 */
public enum Term {
  MATERIAL(Group.MATERIAL, 5),
  BISHOP_PAIR(Group.MATERIAL, 1),
  /** By the checks that a side has left to give. */
  CHECKS_LEFT(Group.CHECKS_GIVEN, 8),
  /** By piece type, rank, and distance of the file from the edge. */
  PLACEMENT(Group.PLACEMENT, 6 * 32),
  ROOK_ON_OPEN_FILE(Group.PLACEMENT, 2),
  /** By piece type and the number of squares it reaches, up to 15. */
  MOBILITY(Group.MOBILITY, 4 * Handcrafted.MOBILITY_STEPS),
  PASSED_PAWN(Group.PAWNS, 8),
  CONNECTED_PAWN(Group.PAWNS, 8),
  DOUBLED_PAWN(Group.PAWNS, 1),
  ISOLATED_PAWN(Group.PAWNS, 1),
  /** Each kind of threat has a weight for the side that waits and one for the side to move. */
  THREAT_BY_PAWN(Group.THREATS, 2),
  THREAT_BY_LESSER_PIECE(Group.THREATS, 2),
  THREAT_TO_LOOSE_PIECE(Group.THREATS, 2),
  TEMPO(Group.THREATS, 1),
  /** What each piece type is worth beyond its material, as a future checker. */
  ATTACKING_MATERIAL(Group.KING_ATTACK, KingSafety.DANGER_LEVELS * 5),
  /** By how many pieces bear on the squares around the king, up to 4. */
  ATTACKERS(Group.KING_ATTACK, KingSafety.DANGER_LEVELS * 5),
  /** Attacked squares beside the king; and those that only the king defends. */
  RING_ATTACKS(Group.KING_ATTACK, KingSafety.DANGER_LEVELS * 2),
  /** By whether the attacker is to move, and by piece type from knight to queen. */
  SAFE_CHECK(Group.CHECKS_AT_HAND, KingSafety.DANGER_LEVELS * 8),
  UNSAFE_CHECK(Group.CHECKS_AT_HAND, KingSafety.DANGER_LEVELS * 8),
  /** Lone blockers in front of the king: pinned ones, and ones that can uncover a check. */
  LONE_BLOCKER(Group.CHECKS_AT_HAND, KingSafety.DANGER_LEVELS * 2),
  /** Squares from which a knight, a bishop or a rook could check, if the attacker has one. */
  OPEN_LINES(Group.KING_SHELTER, KingSafety.DANGER_LEVELS * 3),
  /** Pawns one and two ranks ahead of the king, other pieces beside it, and steps from home. */
  SHELTER(Group.KING_SHELTER, KingSafety.DANGER_LEVELS * 4);

  /** The headings under which terms are explained to people. */
  public enum Group {
    MATERIAL,
    CHECKS_GIVEN,
    CHECKS_AT_HAND,
    KING_ATTACK,
    KING_SHELTER,
    THREATS,
    MOBILITY,
    PLACEMENT,
    PAWNS;

    public String label() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  private static final int[] OFFSETS = offsets();

  /** The number of weights in the whole table. */
  public static final int WEIGHT_COUNT = OFFSETS[OFFSETS.length - 1];

  private final Group group;
  private final int size;

  Term(Group group, int size) {
    this.group = group;
    this.size = size;
  }

  public Group group() {
    return group;
  }

  public int size() {
    return size;
  }

  /** Returns where this term's weights start in the table. */
  public int offset() {
    return OFFSETS[ordinal()];
  }

  private static int[] offsets() {
    Term[] terms = values();
    int[] offsets = new int[terms.length + 1];
    for (int i = 0; i < terms.length; i++) {
      offsets[i + 1] = offsets[i] + terms[i].size;
    }
    return offsets;
  }
}
