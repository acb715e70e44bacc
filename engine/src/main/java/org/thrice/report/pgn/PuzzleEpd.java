package org.thrice.report.pgn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.thrice.Position;
import org.thrice.game.EpdRecord;
import org.thrice.report.MoveText;
import org.thrice.report.ReviewReport;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.Puzzle;

/** A game's puzzles as lines of EPD, each with its best move, length ("direct mate") and line. */
public final class PuzzleEpd implements ReviewReport {
  @Override
  public String game(GameReview review, Origin origin) {
    return review.puzzles().stream()
        .map(puzzle -> record(puzzle, origin) + "\n")
        .collect(Collectors.joining());
  }

  private static EpdRecord record(Puzzle puzzle, Origin origin) {
    Position position = puzzle.position();
    List<String> line = MoveText.san(position, puzzle.line());
    Map<String, List<String>> operations = new LinkedHashMap<>();
    operations.put("bm", line.subList(0, 1));
    operations.put("dm", List.of(Integer.toString(puzzle.moves())));
    operations.put("pv", line);
    operations.put("hmvc", List.of(Integer.toString(position.halfmoveClock())));
    operations.put("fmvn", List.of(Integer.toString(position.moveNumber())));
    operations.put("id", text(origin.place()));
    return new EpdRecord(position, operations);
  }

  /** Many programs end an operation at a semicolon even within quotes. */
  static List<String> text(String operand) {
    return List.of(operand.replace('\\', '/').replaceAll("[\";]", "_"));
  }
}
