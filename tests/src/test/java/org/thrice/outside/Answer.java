package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.thrice.Move;
import org.thrice.Position;

/** What the engine printed for one "go", up to and with its "bestmove". */
record Answer(List<String> lines) {
  static final String NO_MOVE = "(none)";

  private static final String MOVE = "[a-h][1-8][a-h][1-8][qrbn]?";
  private static final Pattern BEST_MOVE =
      Pattern.compile("bestmove (\\(none\\)|" + MOVE + "( ponder " + MOVE + ")?)");
  private static final Pattern INFO =
      Pattern.compile(
          "info depth \\d+ seldepth \\d+ multipv [1-9]\\d* score (?<score>(cp|mate) -?\\d+)"
              + "( (lower|upper)bound)?( wdl \\d+ \\d+ \\d+)? nodes \\d+ nps \\d+ hashfull \\d+"
              + " time \\d+( pv (?<pv>[a-h1-8qrn ]+))?");

  String move() {
    return List.of(UciClient.last(lines).split(" ", -1)).get(1);
  }

  List<String> messages() {
    return lines.stream().filter(line -> line.startsWith("info string ")).toList();
  }

  List<String> reports() {
    return lines.stream().filter(line -> line.startsWith("info depth ")).toList();
  }

  /** Returns the last report on the best line. */
  String best() {
    List<String> best = reports().stream().filter(line -> line.contains(" multipv 1 ")).toList();
    assertThat(best).as("a score before the move in %s", lines).isNotEmpty();
    return UciClient.last(best);
  }

  String score() {
    return parse(best()).group("score");
  }

  long number(String name) {
    List<String> words = List.of(best().split(" ", -1));
    return Long.parseLong(words.get(words.indexOf(name) + 1));
  }

  static List<String> pv(String report) {
    String moves = parse(report).group("pv");
    return moves == null ? List.of() : List.of(moves.split(" ", -1));
  }

  /** Checks all that clients rely on in the answer for a position. */
  Answer assertSoundFor(Position root) {
    assertThat(UciClient.last(lines)).matches(BEST_MOVE);
    List<String> line = pv(best());
    if (root.legalMoves().isEmpty()) {
      assertThat(move()).isEqualTo(NO_MOVE);
    } else {
      String ponder = line.size() > 1 ? " ponder " + line.get(1) : "";
      assertThat(UciClient.last(lines)).isEqualTo("bestmove " + line.get(0) + ponder);
    }
    for (String report : reports()) {
      assertPlayable(root, report);
    }
    return this;
  }

  /** A drawn game may go on, so only the first move of a line may follow an outcome. */
  private static void assertPlayable(Position root, String report) {
    Position position = root;
    boolean first = true;
    for (String text : pv(report)) {
      assertThat(first || position.outcome().isEmpty()).as("%s in %s", report, root).isTrue();
      Move move = position.parseMove(text);
      assertThat(move.uci()).isEqualTo(text);
      position = position.play(move);
      first = false;
    }
  }

  private static Matcher parse(String report) {
    Matcher matcher = INFO.matcher(report);
    assertThat(matcher.matches()).as(report).isTrue();
    return matcher;
  }
}
