package org.thrice.lab.match;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;
import org.thrice.notation.NotationException;

/** A book's distinct positions in a seeded order. */
public final class Openings {
  private final List<Board> positions;

  private Openings(List<Board> positions) {
    this.positions = positions;
  }

  /** Reads a FEN or EPD from each line; blank lines and those that start with # are skipped. */
  public static Openings read(Path book, Rules rules, long seed) throws IOException {
    Map<Long, Board> distinct = new LinkedHashMap<>();
    List<String> lines =
        new String(Files.readAllBytes(book), StandardCharsets.UTF_8).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replace('\uFEFF', ' ').strip();
      try {
        if (!line.isEmpty() && !line.startsWith("#")) {
          Board position = playable(Fen.parse(line, rules));
          distinct.putIfAbsent(position.key(), position);
        }
      } catch (NotationException e) {
        throw new IOException(book + ":" + (i + 1) + ": " + e.getMessage(), e);
      }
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

  private static Board playable(Board position) {
    if (Ending.of(position) != Ending.NONE) {
      throw new NotationException("the game is over in this position");
    }
    return position;
  }
}
