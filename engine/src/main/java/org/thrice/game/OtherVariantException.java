package org.thrice.game;

import static org.thrice.io.Printable.quote;

/** A game is of a variant that Thrice doesn't play. In a mixed database that is no fault. */
public final class OtherVariantException extends BadRecordException {
  private static final long serialVersionUID = 1;

  OtherVariantException(long line, String variant) {
    super(line, "skipped a game of the variant " + quote(variant));
  }
}
