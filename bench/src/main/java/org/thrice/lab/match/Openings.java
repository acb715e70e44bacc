package org.thrice.lab.match;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.thrice.Position;
import org.thrice.Variant;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.game.BadRecordException;
import org.thrice.game.EpdReader;
import org.thrice.game.EpdRecord;
import org.thrice.io.TextInput;
import org.thrice.notation.Fen;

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
      collect(TextInput.open(in), book, rules, distinct);
    } catch (BadRecordException e) {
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

  private static void collect(Reader text, Path book, Rules rules, Map<Long, Board> distinct)
      throws IOException, BadRecordException {
    Variant variant =
        Stream.of(Variant.values())
            .filter(each -> each.checksToWin() == rules.checksToWin())
            .findAny()
            .orElseThrow();
    EpdReader reader = new EpdReader(text, variant, rules.chess960(), (note, line) -> {});
    for (Optional<EpdRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
      Position position = next.get().position();
      if (position.outcome().isPresent()) {
        throw new IOException(book + ":" + reader.line() + ": the game is over in this position");
      }
      distinct.putIfAbsent(position.key(), Fen.parse(position.fen(), rules));
    }
  }
}
