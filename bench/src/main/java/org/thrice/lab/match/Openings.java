package org.thrice.lab.match;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.Rules;
import org.thrice.notation.EpdReader;
import org.thrice.notation.InputFault;
import org.thrice.notation.Lines;

/** A book's distinct positions in a seeded order. */
public final class Openings {
  private final List<Board> positions;

  private Openings(List<Board> positions) {
    this.positions = positions;
  }

  /** Reads a file of positions. */
  public static Openings read(Path book, Rules rules, long seed) throws IOException {
    Map<Long, Board> distinct = new LinkedHashMap<>();
    try (InputStream in = Files.newInputStream(book)) {
      collect(new Lines(in), rules, distinct);
    } catch (InputFault e) {
      throw new IOException(book + ":" + e.line() + ": " + e.getMessage(), e);
    }
    if (distinct.isEmpty()) {
      throw new IOException(book + " has no positions");
    }
    List<Board> positions = new ArrayList<>(distinct.values());
    Collections.shuffle(positions, new Random(seed));
    return new Openings(positions);
  }

  /** Returns the start of a pair of games. After the last, the book begins again. */
  public Board get(int pair) {
    return new Board(positions.get(pair % positions.size()));
  }

  /** Returns what identifies the positions and their order. */
  public String describe() {
    int checksum = positions.stream().map(Board::key).toList().hashCode();
    return positions.size() + " openings (" + Integer.toHexString(checksum) + ")";
  }

  int size() {
    return positions.size();
  }

  private static void collect(Lines lines, Rules rules, Map<Long, Board> distinct)
      throws IOException, InputFault {
    EpdReader reader = new EpdReader(lines, rules);
    for (Optional<Board> next = reader.next(); next.isPresent(); next = reader.next()) {
      if (Ending.of(next.get()) != Ending.NONE) {
        throw new InputFault(lines.number(), "the game is over in this position");
      }
      distinct.putIfAbsent(next.get().key(), next.get());
    }
  }
}
