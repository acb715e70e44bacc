package org.thrice;

import org.jspecify.annotations.Nullable;

/** A failure whose message names the cause, in words fit to show to a user. */
public abstract class ThriceException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ThriceException(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
