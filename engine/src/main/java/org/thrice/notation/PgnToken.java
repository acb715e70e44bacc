package org.thrice.notation;

/**
 * A unit of PGN text.
 *
 * @param text the move, comment, result or number; a tag's name; or what is wrong
 * @param value a tag's value, and otherwise empty
 * @param afterBlankLine whether an empty line lies between it and the token before
 */
record PgnToken(Kind kind, String text, String value, long line, boolean afterBlankLine) {
  enum Kind {
    TAG,
    MOVE_NUMBER,
    MOVE,
    GLYPH,
    COMMENT,
    OPEN,
    CLOSE,
    RESULT,
    FAULT,
    END
  }
}
