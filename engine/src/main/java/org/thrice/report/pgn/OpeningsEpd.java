package org.thrice.report.pgn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.thrice.Position;
import org.thrice.analysis.Assessment;
import org.thrice.game.EpdRecord;
import org.thrice.report.MoveText;

/** Openings as lines of EPD, each with its score for the side to move and its moves as a name. */
public final class OpeningsEpd {
  private OpeningsEpd() {}

  public static String of(List<Assessment> openings) {
    return openings.stream().map(it -> record(it) + "\n").collect(Collectors.joining());
  }

  private static EpdRecord record(Assessment opening) {
    Position position = opening.position();
    Map<String, List<String>> operations = new LinkedHashMap<>();
    operations.put("ce", List.of(Integer.toString(opening.score().value())));
    operations.put("id", List.of(MoveText.numbered(position.origin(), position.history())));
    return new EpdRecord(position, operations);
  }
}
