package org.thrice.game;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import org.thrice.io.Printable;

/**
 * Writes games as PGN, each with the seven standard tags. No name or comment can end its tag or its
 * braces.
 */
public final class PgnWriter implements Closeable {
  private final Writer out;
  private final PgnDialect dialect;

  /** Writes for Lichess. */
  public PgnWriter(Writer out) {
    this(out, PgnDialect.LICHESS);
  }

  /** Writes for the program that a dialect names. */
  public PgnWriter(Writer out, PgnDialect dialect) {
    this.out = out;
    this.dialect = dialect;
  }

  /** Returns a game's text, which ends with a blank line. */
  public static String format(Game game, PgnDialect dialect) {
    StringBuilder text = new StringBuilder();
    Tags.forWriting(game, dialect).forEach((name, value) -> text.append(tagLine(name, value)));
    return text.append('\n').append(MovetextWriter.format(game)).append("\n\n").toString();
  }

  /** Writes a game, and flushes it. */
  public void write(Game game) throws IOException {
    out.write(format(game, dialect));
    out.flush();
  }

  /** Closes the underlying writer. */
  @Override
  public void close() throws IOException {
    out.close();
  }

  private static String tagLine(String name, String value) {
    String escaped = Printable.of(value).replace("\\", "\\\\").replace("\"", "\\\"");
    return "[" + name + " \"" + escaped + "\"]\n";
  }
}
