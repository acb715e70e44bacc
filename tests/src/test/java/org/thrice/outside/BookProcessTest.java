package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.thrice.Position;
import org.thrice.book.Book;
import org.thrice.book.Walk;
import org.thrice.book.grow.BookFiles;

class BookProcessTest {
  private static final List<String> THRICE = List.of(Checkout.JAVA, "-jar", Checkout.JAR + "");

  @TempDir Path folder;

  @Test
  @Timeout(300)
  void aKilledRunIsTakenUpAgainAndLosesNoPosition() throws Exception {
    Path file = folder.resolve("book.db");
    List<String> grow = Checkout.concat(THRICE, "book", "grow", "--book=" + file, "--nodes=1000");
    Process process =
        Checkout.process(grow).redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start();
    List<Long> saved = List.of();
    try {
      while (saved.size() < 20 && process.isAlive()) {
        Thread.sleep(100);
        saved = Files.exists(file) && Files.size(file) > 0 ? keys(file) : saved;
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
    List<Long> left = keys(file);
    assertThat(left).hasSizeGreaterThanOrEqualTo(20).containsAll(saved);
    int size = left.size() + 5;
    Checkout.run(Checkout.process(Checkout.concat(grow, "--positions=" + size)), "")
        .assertSucceeded();
    assertThat(keys(file)).hasSize(size).containsAll(left);
  }

  @Test
  @Timeout(300)
  @DisabledOnOs(OS.WINDOWS)
  void aStoppedRunSaysSoAndFailsUntilItIsFinished() throws Exception {
    Path file = folder.resolve("book.db");
    Path log = folder.resolve("log");
    List<String> grow = Checkout.concat(THRICE, "book", "grow", "--book=" + file, "--nodes=1000");
    Process process =
        Checkout.process(grow).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      while (process.isAlive()
          && (!Files.exists(file) || Files.size(file) == 0 || keys(file).isEmpty())) {
        Thread.sleep(100);
      }
      process.destroy();
      assertThat(process.waitFor()).isEqualTo(1);
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(log).content().contains("stopped; the same command goes on");
    Checkout.run(Checkout.process(Checkout.concat(grow, "--positions=1")), "").assertSucceeded();
    Checkout.thrice("book", "check", "--book=" + file, "--proofs=0").assertSucceeded();
  }

  @Test
  void uciLoadsNoBookUntilAskedAndNeverSqliteForTheBuiltInOne() throws Exception {
    assertThat(loadedBy("go depth 1")).doesNotContain("org.thrice.book.");
    assertThat(loadedBy("setoption name OwnBook value true", "go depth 1"))
        .contains("org.thrice.book.Book ")
        .doesNotContain("org.sqlite", "java.sql");
  }

  @Test
  void pythonChessPlaysFromThePolyglotExport() throws Exception {
    String file = folder.resolve("thrice.bin").toString();
    Checkout.thrice("book", "export", "--polyglot", file).assertSucceeded();
    List<String> lines =
        Checkout.python("polyglot_lines.py", file).assertSucceeded().out().lines().toList();
    assertThat(lines).anyMatch(line -> line.split(" ", -1).length >= 6);
    for (String line : lines) {
      Position position = Position.start();
      for (String move : line.split(" ", -1)) {
        assertThat(Book.builtIn().playable(position, 25))
            .as(line)
            .anyMatch(known -> known.move().uci().equals(move));
        position = position.play(move);
      }
    }
  }

  private static String loadedBy(String... commands) throws Exception {
    List<String> java = List.of(Checkout.JAVA, "-verbose:class", "-jar", Checkout.JAR + "", "uci");
    String out = Checkout.run(Checkout.process(Checkout.concat(java, commands)), "").out();
    assertThat(out).contains("bestmove");
    return out;
  }

  private static List<Long> keys(Path file) throws IOException {
    Book book = BookFiles.read(file);
    return Walk.from(book, book.roots()).stream().map(Position::key).toList();
  }
}
