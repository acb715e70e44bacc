package org.thrice;

import org.jspecify.annotations.Nullable;

/** A network or an amount of memory can't be had. The engine is as it was before. */
public final class EngineSetupException extends ThriceException {
  private static final long serialVersionUID = 1;

  EngineSetupException(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
