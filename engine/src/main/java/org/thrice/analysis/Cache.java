package org.thrice.analysis;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.thrice.IllegalMoveException;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Version;
import org.thrice.Wdl;

/**
 * The results of an {@link Assessor}, kept in an SQLite file. One is used again only for the same
 * effort and the same engine, so a cache changes no output. Any thread may use it.
 */
public final class Cache implements Closeable {
  /** "ThrC" in ASCII. */
  private static final int APPLICATION_ID = 0x54687243;

  private static final Schema SCHEMA =
      new Schema(
          "cache",
          APPLICATION_ID,
          1,
          List.of(
              "CREATE TABLE position (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE)",
              """
              CREATE TABLE result (
                position INTEGER NOT NULL REFERENCES position,
                topic TEXT NOT NULL, effort TEXT NOT NULL, engine TEXT NOT NULL,
                mate INTEGER NOT NULL, score INTEGER NOT NULL,
                win INTEGER NOT NULL, draw INTEGER NOT NULL, loss INTEGER NOT NULL,
                line TEXT NOT NULL, nodes INTEGER NOT NULL,
                PRIMARY KEY (position, topic, effort, engine)) WITHOUT ROWID\
              """));

  /** Each write waits for the disk, so results are gathered for this long. */
  private static final Duration BETWEEN_WRITES = Duration.ofSeconds(1);

  private final Path file;
  private final Database database;
  private final String engine = Version.describe();
  private final Map<Question, Answer> unwritten = new LinkedHashMap<>();
  private long writtenAt = System.nanoTime();

  private Cache(Path file, Database database) {
    this.file = file;
    this.database = database;
  }

  /** Opens a cache or makes one. A damaged or foreign file is refused, and left as it was. */
  public static Cache open(Path file) throws IOException {
    return new Cache(file, Database.open(file, SCHEMA));
  }

  /** Returns the stored answer, whose line starts in this position. */
  Optional<Answer> find(Question question, Position position) {
    try {
      return read(question, position);
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  private Optional<Answer> read(Question question, Position position) throws IOException {
    List<Row> rows =
        database.query(
            """
            SELECT mate, score, win, draw, loss, line, nodes
            FROM result JOIN position ON position = id
            WHERE key = ? AND topic = ? AND effort = ? AND engine = ?\
            """,
            Row::of,
            question.position(),
            question.topic(),
            question.effort().key(),
            engine);
    try {
      return rows.stream().findAny().map(row -> row.in(position));
    } catch (IllegalMoveException e) {
      throw new IOException("it is damaged", e);
    }
  }

  synchronized void keep(Question question, Answer answer) {
    unwritten.put(question, answer);
    if (System.nanoTime() - writtenAt > BETWEEN_WRITES.toNanos()) {
      try {
        write();
      } catch (IOException e) {
        throw unusable(e);
      }
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try (database) {
      write();
    }
  }

  private UncheckedIOException unusable(IOException cause) {
    return new UncheckedIOException("can't use the cache " + file, cause);
  }

  private void write() throws IOException {
    if (!unwritten.isEmpty()) {
      database.transaction(
          () -> {
            for (Map.Entry<Question, Answer> entry : unwritten.entrySet()) {
              insert(entry.getKey(), entry.getValue());
            }
          });
    }
    unwritten.clear();
    writtenAt = System.nanoTime();
  }

  private void insert(Question question, Answer answer) throws IOException {
    Assessment seen = answer.assessment();
    database.update("INSERT OR IGNORE INTO position (key) VALUES (?)", question.position());
    database.update(
        """
        INSERT OR IGNORE INTO result
        SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM position WHERE key = ?\
        """,
        question.topic(),
        question.effort().key(),
        engine,
        seen.score().isMate(),
        seen.score().value(),
        seen.wdl().win(),
        seen.wdl().draw(),
        seen.wdl().loss(),
        String.join(" ", seen.bestLine().stream().map(Move::uci).toList()),
        answer.nodes(),
        question.position());
  }

  private record Row(Score score, Wdl wdl, String line, long nodes) {
    static Row of(ResultSet row) throws SQLException {
      return new Row(
          new Score(row.getBoolean("mate"), row.getInt("score")),
          new Wdl(row.getInt("win"), row.getInt("draw"), row.getInt("loss")),
          row.getString("line"),
          row.getLong("nodes"));
    }

    Answer in(Position start) {
      List<Move> moves = new ArrayList<>();
      Position position = start;
      for (String word : line.split(" ", -1)) {
        Move move = position.parseMove(word);
        moves.add(move);
        position = position.play(move);
      }
      return new Answer(new Assessment(start, score, wdl, List.copyOf(moves)), nodes);
    }
  }
}
