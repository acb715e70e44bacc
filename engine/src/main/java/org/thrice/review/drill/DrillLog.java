package org.thrice.review.drill;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How each exercise went the last time. Its file only grows, by a line for each result: {@code
 * solved} or {@code failed}, and the FEN without its clocks.
 */
public final class DrillLog {
  /** In the order in which exercises are asked. */
  enum Standing {
    FAILED,
    NEW,
    SOLVED
  }

  private static final Pattern ENTRY = Pattern.compile("(solved|failed) (.+)");

  private final Path file;
  private final Map<String, Standing> standings = new HashMap<>();

  /** Reads the file, if there is one yet. */
  public DrillLog(Path file) throws IOException {
    this.file = file;
    if (Files.exists(file)) {
      Files.readAllLines(file, ISO_8859_1).forEach(this::learn);
    }
  }

  public void add(Exercise exercise, boolean solved) throws IOException {
    String entry = (solved ? "solved " : "failed ") + exercise.position().epd();
    Files.writeString(file, entry + "\n", CREATE, APPEND);
  }

  /** Returns how an exercise stood when the file was read. */
  Standing standing(Exercise exercise) {
    return standings.getOrDefault(exercise.position().epd(), Standing.NEW);
  }

  private void learn(String line) {
    Matcher entry = ENTRY.matcher(line.strip());
    if (entry.matches()) {
      standings.put(
          entry.group(2), entry.group(1).equals("solved") ? Standing.SOLVED : Standing.FAILED);
    }
  }
}
