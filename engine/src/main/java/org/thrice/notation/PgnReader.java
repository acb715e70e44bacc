package org.thrice.notation;

import java.io.IOException;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.thrice.notation.PgnToken.Kind;

/** Reads the games of a PGN file one by one, in bounded memory. */
public final class PgnReader {
  private final PgnScanner scanner;
  private final LongConsumer skippedText;

  /** The token that ended the last game by starting the next. */
  private @Nullable PgnToken pending;

  /** Tells {@code skippedText} the first line of each passage that belongs to no game. */
  public PgnReader(Lines lines, LongConsumer skippedText) {
    scanner = new PgnScanner(lines);
    this.skippedText = skippedText;
  }

  /**
   * Returns the next game, or none at the end.
   *
   * @throws InputFault if that game is malformed or past a limit; reading may go on
   * @throws IOException if the rest of the file can't be read
   */
  public Optional<PgnGame> next() throws IOException, InputFault {
    PgnToken token = pending == null ? firstToken() : pending;
    pending = null;
    PgnDraft draft = new PgnDraft(token.line());
    while (!draft.isEndedBy(token)) {
      draft.add(token);
      if (draft.hasResult() && !scanner.isCommentNext()) {
        return Optional.of(draft.finish());
      }
      token = draft.isEmpty() && token.kind() == Kind.COMMENT ? firstToken() : scanner.next();
    }
    pending = token;
    return draft.isEmpty() ? Optional.empty() : Optional.of(draft.finish());
  }

  private PgnToken firstToken() throws IOException {
    long skipped = scanner.skipProse();
    if (skipped > 0) {
      skippedText.accept(skipped);
    }
    return scanner.next();
  }
}
