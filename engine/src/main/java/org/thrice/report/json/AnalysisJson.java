package org.thrice.report.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.SearchResult;
import org.thrice.Side;
import org.thrice.Wdl;
import org.thrice.analysis.Assessment;
import org.thrice.analysis.Explanation;
import org.thrice.report.MoveText;

/** An analysis as a line of JSON. All scores are for the side to move. */
public final class AnalysisJson {
  record Root(
      String fen,
      @Nullable Move bestmove,
      long nodes,
      List<Pv> lines,
      Optional<Explain> explain,
      Optional<String> id,
      Optional<Boolean> solved) {}

  record Pv(Optional<Integer> depth, Score score, Wdl wdl, List<Move> pv, List<String> san) {}

  record Explain(Map<String, Integer> terms, Checks checks, @Nullable Pv threat) {}

  record Checks(List<Move> white, List<Move> black) {}

  private AnalysisJson() {}

  public static String of(
      Position position,
      SearchResult result,
      Optional<Explanation> why,
      Optional<String> id,
      Optional<Boolean> solved) {
    Side mover = position.sideToMove();
    List<Pv> lines =
        result.lines().stream()
            .map(line -> pv(Optional.of(line.depth()), Assessment.of(position, line), mover))
            .toList();
    Move best = result.bestMove().orElse(null);
    return Json.line(
        new Root(
            position.fen(),
            best,
            result.nodes(),
            lines,
            why.map(AnalysisJson::explain),
            id,
            solved));
  }

  private static Explain explain(Explanation why) {
    Map<String, Integer> terms = new LinkedHashMap<>();
    why.terms().forEach((name, value) -> terms.put(name.toLowerCase(Locale.ROOT), value));
    Side mover = why.position().sideToMove();
    return new Explain(
        terms,
        new Checks(why.checksAtHand(Side.WHITE), why.checksAtHand(Side.BLACK)),
        why.threat().map(line -> pv(Optional.empty(), line, mover)).orElse(null));
  }

  private static Pv pv(Optional<Integer> depth, Assessment line, Side mover) {
    List<String> san = MoveText.san(line.position(), line.bestLine());
    return new Pv(depth, line.scoreFor(mover), line.wdlFor(mover), line.bestLine(), san);
  }
}
