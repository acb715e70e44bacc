package org.thrice.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.OptionalDouble;
import org.thrice.Side;
import org.thrice.review.GameReview;
import org.thrice.review.ReviewedMove;

/** A game's review as a line of JSON. A move's scores are for the side that made it. */
public final class ReviewJson {
  private ReviewJson() {}

  public static String of(GameReview review, Origin origin) {
    JsonObject object = new JsonObject();
    object.addProperty("game", origin.number());
    object.addProperty("file", origin.file());
    object.addProperty("line", origin.line());
    JsonObject tags = new JsonObject();
    review.game().source().tags().forEach(tags::addProperty);
    object.add("tags", tags);
    object.addProperty("variant", review.game().start().variant().id());
    object.addProperty("fen", review.game().start().fen());
    object.addProperty("result", review.game().source().result());
    for (Side side : Side.values()) {
      object.add(Json.name(side), summary(review, side));
    }
    JsonArray moves = new JsonArray();
    review.moves().forEach(move -> moves.add(move(move)));
    object.add("moves", moves);
    return Json.line(object);
  }

  private static JsonObject summary(GameReview review, Side side) {
    JsonObject object = new JsonObject();
    object.addProperty("name", review.player(side));
    OptionalDouble accuracy = review.accuracy(side);
    object.addProperty("accuracy", accuracy.isPresent() ? rounded(accuracy.getAsDouble()) : null);
    for (SummaryRow tally : SummaryRow.values()) {
      object.addProperty(tally.field, tally.count(review, side));
    }
    return object;
  }

  private static JsonObject move(ReviewedMove move) {
    JsonObject object = new JsonObject();
    object.addProperty("move", move.move().uci());
    object.addProperty("san", move.san());
    object.add("score", Json.score(move.after().scoreFor(move.side())));
    object.addProperty("bestmove", move.before().bestLine().get(0).uci());
    object.add("bestScore", Json.score(move.before().score()));
    object.addProperty("accuracy", rounded(move.accuracy()));
    object.addProperty("judgement", move.judgement().map(Remarks::name).orElse(null));
    object.addProperty("missedWin", move.missedWin());
    object.addProperty("allowedWin", move.allowedWin());
    object.addProperty("costCheck", move.costCheck());
    return object;
  }

  private static Double rounded(double accuracy) {
    return Math.round(10 * accuracy) / 10.0;
  }
}
