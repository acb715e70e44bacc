package org.thrice.game;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import org.thrice.InvalidFenException;
import org.thrice.Position;
import org.thrice.Variant;
import org.thrice.io.Lines;
import org.thrice.notation.EpdLine;
import org.thrice.notation.OtherFormats;

/** Reads a file of positions: one FEN or EPD record a line, among blank lines and comments. */
public final class EpdReader implements Closeable {
  private static final Pattern NO_RECORD = Pattern.compile("[\\h\\s]*+(?:[#;%]|//|$)");
  private static final Pattern PGN_TAG = Pattern.compile("\\[\\w++ \"");

  private final Lines lines;
  private final Variant variant;
  private final boolean chess960;
  private final ObjLongConsumer<String> notes;

  /** Reads positions of Three-Check. */
  public EpdReader(Reader text) {
    this(text, Variant.THREE_CHECK, false, (note, line) -> {});
  }

  /**
   * Reads positions of any variant.
   *
   * @param notes is told, with the line's number, of what is dropped or ignored
   */
  public EpdReader(Reader text, Variant variant, boolean chess960, ObjLongConsumer<String> notes) {
    lines = new Lines(text);
    this.variant = variant;
    this.chess960 = chess960;
    this.notes = notes;
  }

  /**
   * Returns the next record, or none at the end.
   *
   * @throws BadRecordException if it is no legal position; reading may go on
   * @throws IOException if the rest can't be read, or is no file of positions
   */
  public Optional<EpdRecord> next() throws IOException, BadRecordException {
    String line = lines.next();
    while (line != null && NO_RECORD.matcher(line).lookingAt()) {
      line = lines.next();
    }
    if (line == null) {
      return Optional.empty();
    }
    OtherFormats.refuse(line);
    if (PGN_TAG.matcher(line).lookingAt()) {
      throw new IOException("this is PGN, not a file of positions; 'thrice review' reads games");
    }
    return Optional.of(parse(unquoted(line)));
  }

  /** Returns the line of the last record, from 1. */
  public long line() {
    return lines.number();
  }

  /** Closes the underlying reader. */
  @Override
  public void close() throws IOException {
    lines.close();
  }

  private EpdRecord parse(String text) throws BadRecordException {
    try {
      Position position =
          Position.fromFen(text, variant, chess960, note -> notes.accept(note, line()));
      return new EpdRecord(position, EpdLine.of(text).operations());
    } catch (InvalidFenException e) {
      throw new BadRecordException(line(), String.valueOf(e.getMessage()));
    }
  }

  /** Spreadsheets put a cell in quotes, and double the quotes within it. */
  private static String unquoted(String line) {
    String text = line.strip();
    boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return quoted ? text.substring(1, text.length() - 1).replace("\"\"", "\"") : text;
  }
}
