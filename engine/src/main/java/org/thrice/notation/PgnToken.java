package org.thrice.notation;

/**
 * A unit of PGN text.
 *
 * @param text the move, comment, result or number; a tag's name; or what is wrong
 * @param value a tag's value, or the sign that is glued to a move; otherwise empty
 * @param afterBlankLine whether an empty line lies between it and the token before
 */
public record PgnToken(Kind kind, String text, String value, long line, boolean afterBlankLine) {
  /** {@code OPEN} and {@code CLOSE} are a variation's brackets, and {@code END} is the file's. */
  public enum Kind {
    TAG,
    MOVE_NUMBER,
    MOVE,
    NAG,
    COMMENT,
    OPEN,
    CLOSE,
    RESULT,
    FAULT,
    END
  }
}
