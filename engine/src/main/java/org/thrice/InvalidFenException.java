package org.thrice;

import org.jspecify.annotations.Nullable;

/** The text is not a FEN, or its position is illegal. */
public final class InvalidFenException extends ThriceException {
  private static final long serialVersionUID = 1;

  InvalidFenException(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
