package org.thrice.book.grow;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.ThriceException;
import org.thrice.Wdl;
import org.thrice.analysis.Database;
import org.thrice.analysis.Schema;
import org.thrice.book.Book;
import org.thrice.book.Worth;

/** A book that can grow: a {@link Graph}, and the SQLite file that has every finding of it. */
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
                id INTEGER PRIMARY KEY, epd TEXT NOT NULL UNIQUE, sharded INTEGER NOT NULL)""",
              """
              CREATE TABLE finding (
                position INTEGER NOT NULL REFERENCES position, move TEXT NOT NULL,
                mate INTEGER NOT NULL, score INTEGER NOT NULL, proved INTEGER NOT NULL,
                win INTEGER NOT NULL, draw INTEGER NOT NULL, loss INTEGER NOT NULL,
                nodes INTEGER NOT NULL, engine TEXT NOT NULL,
                PRIMARY KEY (position, move)) WITHOUT ROWID"""));

  final Graph graph = new Graph();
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
    BookStore store = new BookStore(Database.open(file, SCHEMA));
    try {
      store.load();
      return store;
    } catch (IOException e) {
      store.close();
      throw e;
    }
  }

  /** Opens a file that is to be read, and so makes no book where there is none. */
  public static BookStore openExisting(Path file) throws IOException {
    if (Files.size(file) == 0 && Files.isRegularFile(file)) {
      throw new IOException("it is empty");
    }
    return open(file);
  }

  /** Returns the number of positions. */
  public int size() {
    return graph.size();
  }

  /** Returns the book as it stands, minimaxed. */
  public Book book() {
    return Snapshot.of(graph);
  }

  /** Takes in all that another book knows, and makes every position common to the next shards. */
  public void merge(BookStore other) throws IOException {
    database.transaction(
        () -> {
          for (Node theirs : other.graph.nodes()) {
            Node ours = graph.find(theirs.key()).orElseGet(() -> new Node(theirs.position, false));
            write(ours, theirs.findings.values());
          }
          database.update("UPDATE position SET sharded = 0");
        });
  }

  @Override
  public void close() throws IOException {
    database.close();
  }

  /** Adds findings, and their node if it is new. They are on the disk when this returns. */
  void save(Node node, Collection<Finding> findings) throws IOException {
    database.transaction(() -> write(node, findings));
  }

  private void write(Node node, Collection<Finding> findings) throws IOException {
    String epd = Node.epd(node.position);
    graph.add(node);
    database.update("INSERT OR IGNORE INTO position VALUES (NULL, ?, ?)", epd, node.sharded);
    for (Finding finding : findings) {
      Finding earlier = node.findings.get(finding.move());
      if (earlier == null || finding.supersedes(earlier)) {
        node.findings.put(finding.move(), finding);
        write(epd, finding);
      }
    }
  }

  private void write(String epd, Finding finding) throws IOException {
    Worth worth = finding.worth();
    database.update(
        "REPLACE INTO finding SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM position WHERE epd = ?",
        finding.move().uci(),
        worth.score().isMate(),
        worth.score().value(),
        worth.proved(),
        worth.wdl().win(),
        worth.wdl().draw(),
        worth.wdl().loss(),
        finding.nodes(),
        finding.engine(),
        epd);
  }

  /** One query reads it all, so that a process that is growing the file can't come between. */
  private void load() throws IOException {
    Map<String, Node> byEpd = new HashMap<>();
    try {
      database
          .query(
              "SELECT * FROM position JOIN finding ON position = id ORDER BY id",
              row -> readInto(byEpd, row))
          .forEach(graph::add);
    } catch (ThriceException e) {
      throw new IOException("it is damaged: " + e.getMessage(), e);
    }
  }

  private static Node readInto(Map<String, Node> byEpd, ResultSet row) throws SQLException {
    boolean sharded = row.getBoolean("sharded");
    Node node =
        byEpd.computeIfAbsent(
            row.getString("epd"), epd -> new Node(Position.fromFen(epd), sharded));
    Finding finding =
        new Finding(
            node.position.parseMove(row.getString("move")),
            new Worth(
                new Score(row.getBoolean("mate"), row.getInt("score")),
                new Wdl(row.getInt("win"), row.getInt("draw"), row.getInt("loss")),
                row.getBoolean("proved")),
            row.getLong("nodes"),
            row.getString("engine"));
    node.findings.put(finding.move(), finding);
    return node;
  }
}
