package org.thrice.review.drill;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.thrice.IllegalMoveException;
import org.thrice.Variant;
import org.thrice.game.BadRecordException;
import org.thrice.game.EpdReader;
import org.thrice.game.PgnReader;

/**
 * Reads a file of exercises, in EPD or in PGN.
 *
 * @param notes is told, with the line's number, of all that is assumed
 * @param faults is told of each record that is no exercise; the others are still read
 */
public record ExerciseReader(
    Variant variant,
    boolean chess960,
    ObjLongConsumer<String> notes,
    ObjLongConsumer<String> faults) {
  private static final Pattern PGN_TAG = Pattern.compile("(?m)^\\W*\\[\\h*\\w+\\h");

  /** A file is PGN if a tag stands within this many characters. */
  private static final int HEAD = 8192;

  private interface Source {
    Optional<Exercise> next() throws IOException, BadRecordException;
  }

  public List<Exercise> read(Reader file) throws IOException {
    BufferedReader text = new BufferedReader(file);
    if (isPgn(text)) {
      PgnReader games = new PgnReader(text, variant, chess960, notes);
      return readAll(() -> games.next().map(Exercise::of), games::line);
    }
    EpdReader records = new EpdReader(text, variant, chess960, notes);
    return readAll(() -> records.next().map(Exercise::of), records::line);
  }

  private static boolean isPgn(BufferedReader text) throws IOException {
    char[] head = new char[HEAD];
    text.mark(HEAD + 1);
    int length = IOUtils.read(text, head);
    text.reset();
    return PGN_TAG.matcher(new String(head, 0, length)).find();
  }

  private List<Exercise> readAll(Source source, LongSupplier line) throws IOException {
    List<Exercise> exercises = new ArrayList<>();
    while (true) {
      try {
        Optional<Exercise> next = source.next();
        if (next.isEmpty()) {
          return exercises;
        }
        exercises.add(next.get());
      } catch (BadRecordException e) {
        faults.accept(String.valueOf(e.getMessage()), e.line());
      } catch (IllegalMoveException | IllegalArgumentException e) {
        faults.accept(String.valueOf(e.getMessage()), line.getAsLong());
      }
    }
  }
}
