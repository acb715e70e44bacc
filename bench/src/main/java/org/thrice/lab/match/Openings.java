package org.thrice.lab.match;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.thrice.Position;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.board.Setup;
import org.thrice.debug.Boards;
import org.thrice.game.BadRecordException;
import org.thrice.game.EpdReader;
import org.thrice.game.EpdRecord;
import org.thrice.io.TextInput;
import org.thrice.lab.selfplay.Chess960;

/** A book's distinct positions in a seeded order. */
public final class Openings {
  private final List<Board> positions;

  private Openings(Collection<Board> distinct, long seed) {
    positions = new ArrayList<>(distinct);
    Collections.shuffle(positions, new Random(seed));
  }

  /** Reads a file of positions. */
  public static Openings read(Path book, BookOptions options, long seed) throws IOException {
    Map<Long, Board> distinct = new LinkedHashMap<>();
    try (Reader text =
        TextInput.open(Files.newInputStream(book), options.encoding.named(), () -> {})) {
      EpdReader reader =
          new EpdReader(
              text,
              options.variant(),
              options.chess960,
              (note, line) -> options.warn(book + ":" + line + ": " + note));
      for (Optional<EpdRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
        Position position = next.get().position();
        if (position.outcome().isPresent()) {
          throw new IOException(book + ":" + reader.line() + ": the game is over in this position");
        }
        distinct.putIfAbsent(position.key(), Boards.of(position));
      }
    } catch (BadRecordException e) {
      throw new IOException(book + ":" + e.line() + ": " + e.getMessage(), e);
    }
    if (distinct.isEmpty()) {
      throw new IOException(book + " has no positions");
    }
    return new Openings(distinct.values(), seed);
  }

  /** Returns the start positions of Chess960. */
  static Openings chess960(Rules rules, long seed) {
    List<Board> starts = new ArrayList<>();
    for (int number = 0; number < Chess960.STARTS; number++) {
      Setup setup = new Setup(rules);
      Chess960.arrange(setup, number);
      starts.add(setup.toBoard());
    }
    return new Openings(starts, seed);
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
}
