package org.thrice.analysis;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * An SQLite file of stored analysis. A change is on the disk whole or not at all, however the
 * process ends. Any thread may use it. A failure's message is a cause, fit to follow a colon.
 */
public final class Database implements Closeable {
  /** How long to wait for another process that is writing. */
  private static final int BUSY_MILLIS = 30_000;

  /** The driver logs stack traces for what it then throws. A logger that nobody holds is reset. */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

  private final Connection connection;

  /** Makes a value of a query's current row. */
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException, IOException;
  }

  /** Changes that belong together. */
  public interface Work {
    void run() throws IOException;
  }

  private Database(Connection connection) {
    this.connection = connection;
  }

  /**
   * Opens a file, and makes its tables if it is missing or empty.
   *
   * @throws IOException if it is damaged, foreign or newer; it is then left as it was
   */
  public static Database open(Path file, Schema schema) throws IOException {
    if (Files.notExists(file)) {
      // Java names the cause of a failure better than SQLite does.
      Files.write(file, new byte[0], CREATE, APPEND);
    }
    schema.requireFits(file);
    Database database = connect(file);
    try {
      database.requireSound();
      database.createIfEmpty(schema);
      return database;
    } catch (IOException e) {
      database.close();
      throw e;
    }
  }

  /** Returns the rows of a query, whose question marks stand for the values. */
  public synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values)
      throws IOException {
    try (PreparedStatement statement = prepare(sql, values);
        ResultSet row = statement.executeQuery()) {
      List<T> rows = new ArrayList<>();
      while (row.next()) {
        rows.add(reader.read(row));
      }
      return rows;
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** Runs a statement that changes the file, and whose question marks stand for the values. */
  public synchronized void update(String sql, @Nullable Object... values) throws IOException {
    try (PreparedStatement statement = prepare(sql, values)) {
      statement.execute();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** Keeps all of the work's changes, or none. */
  public synchronized void transaction(Work work) throws IOException {
    update("BEGIN IMMEDIATE");
    try {
      work.run();
      update("COMMIT");
    } catch (IOException | RuntimeException e) {
      rollBack(e);
      throw e;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  private static Database connect(Path file) throws IOException {
    DRIVER_LOG.setLevel(Level.OFF);
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    try {
      // In a URI, no sign of the file's name can be taken for a setting.
      return new Database(config.createConnection("jdbc:sqlite:" + file.toUri()));
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  private void requireSound() throws IOException {
    if (!query("PRAGMA quick_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
      throw new IOException("it is damaged");
    }
  }

  private void createIfEmpty(Schema schema) throws IOException {
    if (isEmpty()) {
      transaction(() -> create(schema));
    }
  }

  private void create(Schema schema) throws IOException {
    // Another process may have been quicker.
    if (isEmpty()) {
      update("PRAGMA application_id = " + schema.applicationId());
      update("PRAGMA user_version = " + schema.version());
      for (String table : schema.tables()) {
        update(table);
      }
    }
  }

  private boolean isEmpty() throws IOException {
    return query("PRAGMA application_id", row -> row.getInt(1)).equals(List.of(0));
  }

  /** After some failures, such as a full disk, SQLite has rolled back by itself. */
  private void rollBack(Exception cause) {
    try {
      update("ROLLBACK");
    } catch (IOException e) {
      cause.addSuppressed(e);
    }
  }

  private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  private static IOException explained(SQLException failure) {
    if (failure.getCause() instanceof NativeLibraryNotFoundException) {
      String folder = System.getProperty("java.io.tmpdir");
      return new IOException(
          "the SQLite library doesn't load here; it is unpacked to " + folder + " and run there",
          failure);
    }
    String cause =
        switch (SQLiteErrorCode.getErrorCode(failure.getErrorCode())) {
          case SQLITE_CORRUPT, SQLITE_NOTADB -> "it is damaged";
          case SQLITE_FULL -> "the disk is full";
          case SQLITE_BUSY -> "another program keeps it locked";
          case SQLITE_READONLY, SQLITE_CANTOPEN -> "it, or its folder, may not be written";
          default -> "the database failed: " + failure.getMessage();
        };
    return new IOException(cause, failure);
  }
}
