package org.thrice.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.Locale;
import java.util.Optional;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Side;
import org.thrice.review.Assessment;
import org.thrice.review.Explanation;
import org.thrice.review.MoveText;

/** An analysis as a line of JSON. All scores are for the side to move. */
public final class AnalysisJson {
  private AnalysisJson() {}

  public static String of(Position position, SearchResult result, Optional<Explanation> why) {
    JsonObject object = new JsonObject();
    object.addProperty("fen", position.fen());
    object.addProperty("bestmove", result.bestMove().map(Move::uci).orElse(null));
    object.addProperty("nodes", result.nodes());
    JsonArray lines = new JsonArray();
    for (Line line : result.lines()) {
      JsonObject entry = new JsonObject();
      entry.addProperty("depth", line.depth());
      lines.add(fill(entry, Assessment.of(position, line), position.sideToMove()));
    }
    object.add("lines", lines);
    why.ifPresent(parts -> object.add("explain", explanation(parts, position.sideToMove())));
    return Json.line(object);
  }

  private static JsonObject explanation(Explanation explanation, Side mover) {
    JsonObject terms = new JsonObject();
    int sign = mover == Side.WHITE ? 1 : -1;
    explanation
        .terms()
        .forEach((name, value) -> terms.addProperty(name.toLowerCase(Locale.ROOT), sign * value));
    JsonObject checks = new JsonObject();
    for (Side side : Side.values()) {
      checks.add(Json.name(side), Json.moves(explanation.checksAtHand(side)));
    }
    JsonObject object = new JsonObject();
    object.add("terms", terms);
    object.add("checks", checks);
    object.add("threat", JsonNull.INSTANCE);
    explanation
        .threat()
        .ifPresent(line -> object.add("threat", fill(new JsonObject(), line, mover)));
    return object;
  }

  private static JsonObject fill(JsonObject entry, Assessment line, Side mover) {
    entry.add("score", Json.score(line.scoreFor(mover)));
    entry.add("wdl", Json.wdl(line.wdlFor(mover)));
    entry.add("pv", Json.moves(line.bestLine()));
    entry.add("san", Json.strings(MoveText.san(line.position(), line.bestLine())));
    return entry;
  }
}
