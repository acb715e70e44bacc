package org.thrice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import org.thrice.cli.terminal.Streams;
import org.thrice.report.text.Style;

/** What a command left, after running in this JVM with streams that are no terminal. */
record Run(int status, String out, String err) {
  static Run of(Object... arguments) {
    return withInput("", arguments);
  }

  static Run withInput(String input, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    Streams streams = new Streams(in, out, err, UTF_8, new Style(false, false), false, false);
    int status =
        Cli.run(streams, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static List<String> strings(JsonElement array) {
    return ((JsonArray) array).asList().stream().map(JsonElement::getAsString).toList();
  }

  List<JsonObject> json() {
    return out.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  /** Returns one field of every object. */
  List<String> field(String name) {
    return json().stream().map(object -> object.get(name).getAsString()).toList();
  }
}
