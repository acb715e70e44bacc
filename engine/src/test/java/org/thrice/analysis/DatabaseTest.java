package org.thrice.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
  private static final Schema NOTES = schema(7, 1);

  @TempDir Path folder;

  @Test
  void keepsWhatWasWrittenWhateverTheFileIsCalled() throws IOException {
    Path file = written("my #1 100%25 notes&mode=ro.db", NOTES);
    try (Database database = Database.open(file, NOTES)) {
      assertThat(notes(database)).containsExactly("it's'); --");
    }
    assertThat(folder.toFile().list()).containsExactly(file.getFileName().toString());
  }

  @Test
  void aFailedTransactionLeavesNothing() throws IOException {
    try (Database database = Database.open(folder.resolve("notes.db"), NOTES)) {
      Database.Work halfDone =
          () -> {
            database.update("INSERT INTO note VALUES ('first')");
            database.update("INSERT INTO note VALUES (?)", (Object) null);
          };
      assertThatThrownBy(() -> database.transaction(halfDone)).isInstanceOf(IOException.class);
      assertThat(notes(database)).isEmpty();
    }
  }

  @Test
  void refusesForeignAndNewerFilesAndLeavesThemAlone() throws IOException {
    assertRefused(Files.writeString(folder.resolve("a.pgn"), "1. e4 *"), "not a Thrice notebook");
    assertRefused(written("other.db", schema(8, 1)), "an SQLite database, but not");
    assertRefused(written("newer.db", schema(7, 2)), "a newer version");
  }

  @Test
  void refusesDamagedFilesAndLeavesThemAlone() throws IOException {
    Path file = written("notes.db", NOTES);
    byte[] whole = Files.readAllBytes(file);
    assertRefused(Files.write(file, Arrays.copyOf(whole, 50)), "damaged");
    assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length / 2)), "damaged");
    Arrays.fill(whole, whole.length / 2, whole.length, (byte) 0x55);
    assertRefused(Files.write(file, whole), "damaged");
  }

  private static void assertRefused(Path file, String cause) throws IOException {
    byte[] before = Files.readAllBytes(file);
    assertThatThrownBy(() -> Database.open(file, NOTES)).hasMessageContaining(cause);
    assertThat(file).hasBinaryContent(before);
  }

  private Path written(String name, Schema schema) throws IOException {
    Path file = folder.resolve(name);
    try (Database database = Database.open(file, schema)) {
      database.update("INSERT INTO note VALUES (?)", "it's'); --");
    }
    return file;
  }

  private static List<String> notes(Database database) throws IOException {
    return database.query("SELECT text FROM note", row -> row.getString(1));
  }

  private static Schema schema(int id, int version) {
    return new Schema("notebook", id, version, List.of("CREATE TABLE note (text TEXT NOT NULL)"));
  }
}
