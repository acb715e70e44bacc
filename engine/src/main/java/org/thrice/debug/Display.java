package org.thrice.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.thrice.Engine;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.StaticEval;
import org.thrice.board.Board;
import org.thrice.notation.Diagram;

/** The output of the customary commands {@code d} and {@code eval}. */
public final class Display {
  private Display() {}

  public static List<String> position(Position position) {
    List<String> lines = new ArrayList<>(Diagram.lines(Boards.of(position)));
    lines.add("Fen: " + position.fen());
    lines.add(String.format(Locale.ROOT, "Key: %016X", position.key()));
    return lines;
  }

  /** Returns the handcrafted terms and the final evaluation, in pawns from White's side. */
  public static List<String> evaluation(Position position, Engine engine) {
    Board board = Boards.of(position);
    if (board.isWonByChecks()) {
      return List.of("Final evaluation: none (the game is over)");
    }
    StaticEval eval = engine.evaluate(position);
    int sign = position.sideToMove() == Side.WHITE ? 1 : -1;
    List<String> lines = new ArrayList<>();
    eval.terms().forEach((term, centipawns) -> lines.add(row(term, sign * centipawns)));
    lines.add(row("Handcrafted", sign * eval.handcrafted()));
    String source = eval.network().map(hash -> "network " + hash).orElse("handcrafted");
    lines.add(
        row("Final evaluation", sign * eval.centipawns()) + " (White's side, " + source + ")");
    return lines;
  }

  private static String row(String label, int centipawns) {
    return String.format(Locale.ROOT, "%-17s %+6.2f", label + ":", centipawns / 100.0);
  }
}
