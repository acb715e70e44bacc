package org.thrice.game;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.thrice.Variant;
import org.thrice.io.Lines;
import org.thrice.notation.PgnScanner;
import org.thrice.notation.PgnToken;
import org.thrice.notation.PgnToken.Kind;

/** Reads the games of a PGN file one by one, in bounded memory. */
public final class PgnReader implements Closeable {
  private final Lines lines;
  private final PgnScanner scanner;
  private final GameParser parser;
  private final ObjLongConsumer<String> notes;

  /** The token that ended the last game by starting the next. */
  private @Nullable PgnToken pending;

  private long firstLine;
  private boolean lastHadResult;
  private boolean brokeOff;

  /** Takes games without a {@code Variant} tag for Three-Check. */
  public PgnReader(Reader text) {
    this(text, Variant.THREE_CHECK, false, (note, line) -> {});
  }

  /**
   * Reads games of any variant that Thrice plays.
   *
   * @param untagged the variant of games without a {@code Variant} tag
   * @param chess960 whether all games are of Chess960, whatever their tags say
   * @param notes is told, with the line's number, of all that is assumed or passed over
   */
  public PgnReader(Reader text, Variant untagged, boolean chess960, ObjLongConsumer<String> notes) {
    lines = new Lines(text);
    scanner = new PgnScanner(lines);
    parser = new GameParser(new GameRules(untagged, chess960), notes);
    this.notes = notes;
  }

  /**
   * Returns the next game, or none at the end.
   *
   * @throws BadRecordException if that game is malformed, illegal, past a limit or of another
   *     variant; reading may go on
   * @throws IOException if the rest can't be read, is no PGN, or breaks off within a game
   */
  public Optional<Game> next() throws IOException, BadRecordException {
    PgnDraft draft = nextDraft();
    return draft.isEmpty() ? Optional.empty() : Optional.of(parser.parse(draft));
  }

  /**
   * Passes over a game, good or bad, without playing it through. Returns false at the end.
   *
   * @throws IOException as {@link #next} does
   */
  public boolean skip() throws IOException {
    return !nextDraft().isEmpty();
  }

  /** Returns the line on which the last game began, from 1. */
  public long line() {
    return firstLine;
  }

  /** Closes the underlying reader. */
  @Override
  public void close() throws IOException {
    lines.close();
  }

  private PgnDraft nextDraft() throws IOException {
    if (brokeOff) {
      throw new IOException("it breaks off within the game that begins on line " + firstLine);
    }
    PgnToken token = pending == null ? firstToken() : pending;
    pending = null;
    PgnDraft draft = new PgnDraft(token.line());
    while (!draft.isEndedBy(token)) {
      draft.add(token);
      if (draft.isTerminated() && !scanner.isCommentNext()) {
        return finish(draft, false);
      }
      token = draft.isEmpty() && token.kind() == Kind.COMMENT ? firstToken() : scanner.next();
    }
    pending = token;
    return draft.isEmpty() ? draft : finish(draft, token.kind() == Kind.END);
  }

  /** People leave results out, so a missing one shows a cut only where the game before had one. */
  private PgnDraft finish(PgnDraft draft, boolean atEnd) {
    draft.finish();
    firstLine = draft.firstLine;
    if (atEnd && lastHadResult && !draft.isTerminated()) {
      brokeOff = draft.isFragment() || (!lines.isLastLineEnded() && !draft.tags.isEmpty());
      if (!brokeOff) {
        notes.accept("the last game has no result, so the file may be cut short", firstLine);
      }
    }
    lastHadResult = draft.isTerminated();
    return draft;
  }

  private PgnToken firstToken() throws IOException {
    long skipped = scanner.skipProse();
    if (skipped > 0) {
      notes.accept("skipped text that is no game", skipped);
    }
    return scanner.next();
  }
}
