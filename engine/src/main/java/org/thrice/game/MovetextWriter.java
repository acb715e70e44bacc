package org.thrice.game;

import org.thrice.Position;
import org.thrice.Side;
import org.thrice.io.Printable;
import org.thrice.notation.Names;

/** Writes a game's moves, annotations and result, in lines that the standard allows. */
final class MovetextWriter {
  private static final int WIDTH = 80;

  private final StringBuilder text = new StringBuilder();
  private int lineStart;

  private MovetextWriter() {}

  static String format(Game game) {
    MovetextWriter writer = new MovetextWriter();
    writer.line(game.mainLine(), game.start());
    writer.word(game.result());
    return writer.text.toString();
  }

  /** Returns {@code 12.} or {@code 12...} for the move to be played. */
  static String number(Position position) {
    return Names.moveNumber(position.moveNumber(), position.sideToMove() == Side.WHITE);
  }

  private void line(Variation line, Position start) {
    line.comments().forEach(comment -> annotation(comment, start));
    Position position = start;
    boolean interrupted = true;
    for (Ply ply : line.plies()) {
      boolean numbered = interrupted || position.sideToMove() == Side.WHITE;
      word((numbered ? number(position) + " " : "") + position.san(ply.move()));
      for (Annotation annotation : ply.annotations()) {
        annotation(annotation, position);
      }
      interrupted = !ply.annotations().stream().allMatch(Nag.class::isInstance);
      position = position.play(ply.move());
    }
  }

  /** A comment is never broken, since a line that starts with [ or % misleads some readers. */
  private void annotation(Annotation annotation, Position beforeMove) {
    if (annotation instanceof Nag nag) {
      word("$" + nag.number());
    } else if (annotation instanceof Comment comment) {
      word("{ " + Printable.of(comment.text()).replace('}', ')') + " }");
    } else if (annotation instanceof Variation variation) {
      word("(");
      line(variation, beforeMove);
      word(")");
    }
  }

  private void word(String word) {
    int used = text.length() - lineStart;
    if (used > 0 && used + 1 + word.length() >= WIDTH) {
      lineStart = text.append('\n').length();
    } else if (used > 0) {
      text.append(' ');
    }
    text.append(word);
  }
}
