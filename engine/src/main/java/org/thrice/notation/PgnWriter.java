package org.thrice.notation;

import java.util.List;
import org.thrice.io.Printable;
import org.thrice.notation.PgnGame.Ply;
import org.thrice.notation.PgnGame.Sequence;

/** Writes a game as PGN. No name or comment can end its tag or its braces. */
public final class PgnWriter {
  private static final int WIDTH = 80;

  private final StringBuilder text = new StringBuilder();
  private int lineStart;

  private PgnWriter() {}

  /** Writes a game that starts after {@code firstPly} half-moves, and a blank line. */
  public static String format(PgnGame game, int firstPly) {
    PgnWriter writer = new PgnWriter();
    game.tags().forEach(writer::tag);
    if (game.tags().isEmpty()) {
      // With no tag to start it, a game may be taken for the text between games.
      writer.tag("Result", game.result());
    }
    writer.newLine();
    writer.sequence(game.mainLine(), firstPly);
    writer.word(game.result());
    return writer.text.append("\n\n").toString();
  }

  /** Returns {@code 12.} or {@code 12...}, for the move after this many half-moves. */
  public static String moveNumber(int ply) {
    return (ply / 2 + 1) + (ply % 2 == 0 ? "." : "...");
  }

  private void tag(String name, String value) {
    String escaped = Printable.of(value).replace("\\", "\\\\").replace("\"", "\\\"");
    text.append('[').append(name).append(" \"").append(escaped).append("\"]");
    newLine();
  }

  private void sequence(Sequence sequence, int firstPly) {
    comments(sequence.comments());
    int number = firstPly;
    boolean interrupted = true;
    for (Ply ply : sequence.plies()) {
      word(interrupted || number % 2 == 0 ? moveNumber(number) + " " + ply.move() : ply.move());
      ply.glyphs().forEach(glyph -> word("$" + glyph));
      comments(ply.comments());
      for (Sequence variation : ply.variations()) {
        word("(");
        sequence(variation, number);
        word(")");
      }
      interrupted = !ply.comments().isEmpty() || !ply.variations().isEmpty();
      number++;
    }
  }

  /** A comment is never broken, since a line that starts with [ or % misleads some readers. */
  private void comments(List<String> comments) {
    for (String comment : comments) {
      word("{ " + Printable.of(comment).replace('}', ')') + " }");
    }
  }

  private void word(String word) {
    int used = text.length() - lineStart;
    if (used > 0 && used + 1 + word.length() >= WIDTH) {
      newLine();
    } else if (used > 0) {
      text.append(' ');
    }
    text.append(word);
  }

  private void newLine() {
    lineStart = text.append('\n').length();
  }
}
