package org.thrice.report;

import java.util.List;
import org.thrice.io.Printable;
import org.thrice.review.MoveText;
import org.thrice.review.Puzzle;

/** A puzzle as a line of EPD, with its best move, its length ("direct mate") and its line. */
public final class PuzzleEpd {
  private PuzzleEpd() {}

  public static String of(Puzzle puzzle, Origin origin) {
    List<String> fields = List.of(puzzle.position().fen().split(" ", -1));
    int clock = fields.size() - 2;
    List<String> line = MoveText.san(puzzle.position(), puzzle.line());
    return Wording.format(
        "%s bm %s; dm %d; pv %s; hmvc %s; fmvn %s; id \"%s\";\n",
        String.join(" ", fields.subList(0, clock)),
        line.get(0),
        puzzle.moves(),
        String.join(" ", line),
        fields.get(clock),
        fields.get(clock + 1),
        Printable.of(origin.place()).replace('\\', '/').replaceAll("[\";]", "_"));
  }
}
