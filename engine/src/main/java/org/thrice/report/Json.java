package org.thrice.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import org.thrice.Move;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.Wdl;

/** The forms that all JSON output shares. */
final class Json {
  private static final Gson GSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private Json() {}

  /** Writes pure ASCII, which survives any encoding and can't command a terminal. */
  static String line(JsonObject object) {
    StringBuilder line = new StringBuilder();
    for (char sign : GSON.toJson(object).toCharArray()) {
      if (sign > '~') {
        line.append(Wording.format("\\u%04x", (int) sign));
      } else {
        line.append(sign);
      }
    }
    return line.append('\n').toString();
  }

  static String name(Side side) {
    return side.name().toLowerCase(Locale.ROOT);
  }

  static JsonObject score(Score score) {
    JsonObject object = new JsonObject();
    object.addProperty(score.isMate() ? "mate" : "cp", score.value());
    return object;
  }

  static JsonArray wdl(Wdl wdl) {
    JsonArray array = new JsonArray();
    List.of(wdl.win(), wdl.draw(), wdl.loss()).forEach(array::add);
    return array;
  }

  static JsonArray moves(List<Move> moves) {
    return strings(moves.stream().map(Move::uci).toList());
  }

  static JsonArray strings(List<String> strings) {
    JsonArray array = new JsonArray();
    strings.forEach(array::add);
    return array;
  }
}
