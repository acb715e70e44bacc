package org.thrice.book.grow;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.ThriceException;
import org.thrice.Wdl;
import org.thrice.analysis.Database;
import org.thrice.analysis.Schema;
import org.thrice.book.Worth;

/** The SQLite file of a book that can grow. What is saved is on the disk, whole, on return. */
public final class BookStore implements Closeable {
  /** "ThBk" in ASCII. */
  private static final int APPLICATION_ID = 0x5468426B;

  private static final Schema SCHEMA =
      new Schema(
          "book",
          APPLICATION_ID,
          1,
          List.of(
              """
              CREATE TABLE position (
                id INTEGER PRIMARY KEY, epd TEXT NOT NULL UNIQUE, sharded INTEGER NOT NULL,
                search_nodes INTEGER NOT NULL, proof_nodes INTEGER NOT NULL)""",
              """
              CREATE TABLE scored_move (
                position INTEGER NOT NULL REFERENCES position, move TEXT NOT NULL,
                mate INTEGER NOT NULL, score INTEGER NOT NULL, proved INTEGER NOT NULL,
                win INTEGER NOT NULL, draw INTEGER NOT NULL, loss INTEGER NOT NULL,
                nodes INTEGER NOT NULL, engine TEXT NOT NULL,
                PRIMARY KEY (position, move)) WITHOUT ROWID"""));

  private final Database database;

  private BookStore(Database database) {
    this.database = database;
  }

  /**
   * Opens a file, or makes it.
   *
   * @throws IOException with the cause, if it is damaged, foreign or newer; it is left as it was
   */
  public static BookStore open(Path file) throws IOException {
    if (Files.isRegularFile(file) && BookFiles.isPacked(file)) {
      throw new IOException("it is a packed book, which can only be read");
    }
    return new BookStore(Database.open(file, SCHEMA));
  }

  /** Reads a file, and makes no book where there is none. */
  public static Graph read(Path file) throws IOException {
    if (Files.size(file) == 0 && Files.isRegularFile(file)) {
      throw new IOException("it is empty");
    }
    try (BookStore store = open(file)) {
      return store.load();
    }
  }

  /** One query reads it all, so that a process that is growing the file can't come between. */
  public Graph load() throws IOException {
    Graph graph = new Graph();
    Map<String, Node> byEpd = new HashMap<>();
    try {
      database
          .query(
              "SELECT * FROM position JOIN scored_move ON position = id ORDER BY id",
              row -> readInto(byEpd, row))
          .forEach(graph::add);
    } catch (ThriceException e) {
      throw new IOException("it is damaged: " + e.getMessage(), e);
    }
    return graph;
  }

  public void save(Graph graph) throws IOException {
    database.transaction(
        () -> {
          for (Node node : graph.nodes()) {
            write(node);
          }
        });
  }

  void save(Node node) throws IOException {
    database.transaction(() -> write(node));
  }

  @Override
  public void close() throws IOException {
    database.close();
  }

  private void write(Node node) throws IOException {
    String epd = node.position.epd();
    database.update(
        """
        INSERT INTO position VALUES (NULL, ?1, ?2, ?3, ?4) ON CONFLICT (epd)
        DO UPDATE SET sharded = ?2, search_nodes = ?3, proof_nodes = ?4""",
        epd,
        node.sharded,
        node.searchNodes,
        node.proofNodes);
    for (ScoredMove scored : node.scored.values()) {
      write(epd, scored);
    }
  }

  private void write(String epd, ScoredMove scored) throws IOException {
    Worth worth = scored.worth();
    database.update(
        "REPLACE INTO scored_move SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM position WHERE epd = ?",
        scored.move().uci(),
        worth.score().isMate(),
        worth.score().value(),
        worth.proved(),
        worth.wdl().win(),
        worth.wdl().draw(),
        worth.wdl().loss(),
        scored.nodes(),
        scored.engine(),
        epd);
  }

  private static Node readInto(Map<String, Node> byEpd, ResultSet row) throws SQLException {
    Node node = byEpd.computeIfAbsent(row.getString("epd"), epd -> new Node(Position.fromFen(epd)));
    node.sharded = row.getBoolean("sharded");
    node.searchNodes = row.getLong("search_nodes");
    node.proofNodes = row.getLong("proof_nodes");
    node.add(
        new ScoredMove(
            node.position.parseMove(row.getString("move")),
            new Worth(
                new Score(row.getBoolean("mate"), row.getInt("score")),
                new Wdl(row.getInt("win"), row.getInt("draw"), row.getInt("loss")),
                row.getBoolean("proved")),
            row.getLong("nodes"),
            row.getString("engine")));
    return node;
  }
}
