package org.thrice.report.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Score;
import org.thrice.Wdl;
import org.thrice.report.Wording;

/**
 * Writes records as JSON, with their components as fields. A null is written as such, and an empty
 * {@code Optional} leaves its field out.
 */
final class Json {
  private static final Gson GSON =
      new GsonBuilder()
          .serializeNulls()
          .disableHtmlEscaping()
          .registerTypeAdapter(Move.class, writtenAs(Move::uci))
          .registerTypeAdapter(
              Score.class,
              writtenAs((Score score) -> Map.of(score.isMate() ? "mate" : "cp", score.value())))
          .registerTypeAdapter(
              Wdl.class, writtenAs((Wdl wdl) -> List.of(wdl.win(), wdl.draw(), wdl.loss())))
          .registerTypeHierarchyAdapter(Optional.class, new OptionalField())
          .create();

  private Json() {}

  /** Writes pure ASCII, which survives any encoding and can't command a terminal. */
  static String line(Record value) {
    StringBuilder line = new StringBuilder();
    for (char sign : GSON.toJson(value).toCharArray()) {
      line.append(sign > '~' ? Wording.format("\\u%04x", (int) sign) : sign);
    }
    return line.append('\n').toString();
  }

  /** Rounds a percentage to one decimal. */
  static double percent(double exact) {
    return Math.round(10 * exact) / 10.0;
  }

  static @Nullable Double percent(OptionalDouble exact) {
    return exact.isPresent() ? percent(exact.getAsDouble()) : null;
  }

  private static <T> JsonSerializer<T> writtenAs(Function<T, Object> form) {
    return (value, type, json) -> json.serialize(form.apply(value));
  }

  private static final class OptionalField extends TypeAdapter<Optional<?>> {
    @Override
    public void write(JsonWriter out, Optional<?> value) throws IOException {
      if (value.isPresent()) {
        GSON.toJson(value.get(), value.get().getClass(), out);
      } else {
        out.setSerializeNulls(false);
        out.nullValue().setSerializeNulls(true);
      }
    }

    @Override
    public Optional<?> read(JsonReader in) {
      throw new UnsupportedOperationException("reports are only written");
    }
  }
}
