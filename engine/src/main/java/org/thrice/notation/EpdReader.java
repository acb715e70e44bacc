package org.thrice.notation;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.thrice.board.Board;
import org.thrice.board.Rules;

/** Reads a file of positions: one FEN or EPD record a line, among blank lines and comments. */
public final class EpdReader {
  private static final Pattern NO_RECORD = Pattern.compile("[\\h\\s]*+(?:[#;%]|//|$)");
  private static final Pattern PGN_TAG = Pattern.compile("\\[\\w++ \"");

  private final Lines lines;
  private final Rules rules;

  public EpdReader(Lines lines, Rules rules) {
    this.lines = lines;
    this.rules = rules;
  }

  /**
   * Returns the next position, or none at the end.
   *
   * @throws InputFault if the next record is no legal position; reading may go on
   * @throws IOException if the rest of the file can't be read
   */
  public Optional<Board> next() throws IOException, InputFault {
    String line = lines.next();
    while (line != null && NO_RECORD.matcher(line).lookingAt()) {
      line = lines.next();
    }
    if (line != null && PGN_TAG.matcher(line).lookingAt()) {
      throw new IOException("this is PGN, not a file of positions; 'thrice review' reads games");
    }
    try {
      return line == null ? Optional.empty() : Optional.of(Fen.parse(unquoted(line), rules));
    } catch (NotationException e) {
      throw new InputFault(lines.number(), "invalid FEN: " + e.getMessage());
    }
  }

  /** Spreadsheets put a cell in quotes. */
  private static String unquoted(String line) {
    String text = line.strip();
    boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return quoted ? text.substring(1, text.length() - 1) : text;
  }
}
