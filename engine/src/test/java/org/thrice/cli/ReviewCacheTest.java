package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCacheTest {
  private static final String GAME = "1. e4 e6 2. d4 Bb4+ 3. c3 Bxc3+ 4. Nxc3 a6 *\n\n";

  /** Its knights go round, so its positions are searched with their past. */
  private static final String NEW_GAME = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *\n\n";

  @TempDir Path folder;

  @Test
  void aCacheChangesNoOutput() {
    Run plain = Run.withInput(GAME + NEW_GAME, "review", "-", "--json", "--nodes", 2000);
    review(GAME, 2000);
    assertThat(review(GAME + NEW_GAME, 2000)).isEqualTo(plain);
    assertThat(review(GAME + NEW_GAME, 2000)).isEqualTo(plain);
  }

  @Test
  void aResultIsUsedOnlyForItsOwnEffortAndEngine() throws SQLException {
    review(GAME, 2000);
    change("UPDATE result SET score = 4321 WHERE NOT mate");
    assertThat(review(GAME, 2000).out()).contains("4321}");
    assertThat(review(GAME, 2001).out()).doesNotContain("4321}");
    change("UPDATE result SET engine = 'another'");
    assertThat(review(GAME, 2000).out()).doesNotContain("4321}");
  }

  @Test
  void aDamagedOrForeignFileIsRefusedAndLeftAlone() throws IOException, SQLException {
    review(GAME, 2000);
    change("UPDATE result SET line = 'e1e8'");
    assertRefused("it is damaged");
    Files.write(cache(), Arrays.copyOf(Files.readAllBytes(cache()), 5000));
    assertRefused("it is damaged");
    Files.writeString(cache(), GAME);
    assertRefused("it is not a Thrice cache");
  }

  @Test
  void noOutputReplacesTheCache() {
    Run run = Run.withInput(GAME, "review", "-", "--cache", cache(), "--out", cache());
    assertThat(run.err()).contains("give the cache a file of its own");
    assertThat(cache()).doesNotExist();
  }

  private void assertRefused(String cause) throws IOException {
    byte[] before = Files.readAllBytes(cache());
    Run run = review(GAME, 2000);
    assertThat(run.err()).contains("can't use the cache", cause);
    assertThat(run.status()).isEqualTo(1);
    assertThat(cache()).hasBinaryContent(before);
  }

  private void change(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + cache());
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private Run review(String games, int nodes) {
    return Run.withInput(games, "review", "-", "--json", "--nodes", nodes, "--cache", cache());
  }

  private Path cache() {
    return folder.resolve("cache.db");
  }
}
