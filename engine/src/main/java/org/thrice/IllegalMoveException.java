package org.thrice;

import org.jspecify.annotations.Nullable;

/** The move can't be read, or can't be played in this position. */
public final class IllegalMoveException extends ThriceException {
  private static final long serialVersionUID = 1;

  IllegalMoveException(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
