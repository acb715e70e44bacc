package org.thrice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewPlayerTest {
  /** Zoë twice lets a win in two go with 4... a6, once with five seconds left. */
  private static final String GAMES =
      """
      [White "Ann"] [Black "Zoë"] [Date "2024.01.??"] [Site "https://lichess.org/abcdefgh"]
      1. e4 e6 2. d4 Bb4+ 3. c3 Bxc3+ 4. Nxc3 a6 { [%clk 0:00:05.2] } 1-0

      [White "Bob"] [Black "ZOË"] [Date "2024.02.29"]
      1. d4 e6 2. e4 Bb4+ 3. c3 Bxc3+ 4. Nxc3 a6 0-1

      [White "Ann"] [Black "Bob"]
      1. c4 *

      [White "Zoë"] [Black "Bob"] [Date "????.??.??"]
      1. e4 e6 1/2-1/2
      """;

  @TempDir Path folder;

  @Test
  void aSummaryAddsUpOnePlayersGames() {
    JsonObject summary = review("--player", "zoe\u0308", "--summary", "--json").json().get(0);
    assertThat(at(summary, "player").getAsString()).isEqualTo("Zoë");
    assertThat(at(summary, "games")).hasToString("3");
    assertThat(at(summary, "black").toString()).contains("\"wins\":1,\"draws\":0,\"losses\":1");
    assertThat(at(summary, "white", "score")).hasToString("50.0");
    assertThat(at(summary, "months", 1, "month").getAsString()).isEqualTo("2024-02");
    assertThat(at(summary, "openings", 2, "games")).hasToString("[2]");
    assertThat(at(summary, "habits").toString()).contains("\"kind\":\"missed_win\"");
    assertThat(at(summary, "positions").toString()).contains("\"count\":2", "\"bestSan\":\"Qh4\"");
    assertThat(at(summary, "clock").toString()).startsWith("[{\"leastSeconds\":0,\"moves\":1,");
    assertThat(at(summary, "clock", 0, "errors", 0, "ply")).hasToString("7");
    assertThat(at(summary, "missedWins", 0, "link").getAsString()).endsWith("abcdefgh#7");
  }

  @Test
  void theTextLeadsFromEachFindingToItsGames() {
    assertThat(review("--player", "Zoë", "--summary").out())
        .contains("Zoë: 3 games", "February 2024", "Misses a forced win", "Under 10 seconds")
        .containsPattern("game 1, 4\\.\\.\\. a6\\?+!? +https://lichess.org/abcdefgh#7")
        .doesNotContain("Game 1:");
  }

  @Test
  void aLineOfTheTreeRunsAsFarAsItsGamesAgree() {
    String games = "[White \"A\"] 1. e4 e6 2. Nf3 *\n[White \"A\"] 1. e4 e6 2. Nc3 *\n".repeat(2);
    Run run = Run.withInput(games, "review", "-", "--depth", 1, "--player", "a", "--summary");
    assertThat(run.out())
        .containsPattern("(?s)\n  1. e4 e6 +4 .*\n    2. Nf3 +2 .*\n    2. Nc3 +2 ");
  }

  @Test
  void onlyThePlayersGamesAndErrorsAreTaken() {
    Path drills = folder.resolve("drills.epd");
    assertThat(review("--player", "Zoë", "--json", "--drills", drills).field("game"))
        .containsExactly("1", "2", "4");
    assertThat(drills).content().containsOnlyOnce("am a6;").doesNotContain("am Nxc3;", "am d4;");
  }

  @Test
  void aNameThatIsNotThereGetsTheNearestOnes() {
    Path page = folder.resolve("page.html");
    Run run = review("--player", "Anne", "--summary", "--html", page);
    assertThat(run.err()).contains("'Anne' plays in none", "the nearest names are 'Ann', ");
    assertThat(run.status()).isEqualTo(1);
    assertThat(page).doesNotExist();
    assertThat(review("--summary").status()).isEqualTo(2);
  }

  @Test
  void aSummaryIsOfOneVariant() {
    String chess = "[White \"A\"] [Variant \"Standard\"] 1. e4 e6 *\n".repeat(2);
    String both = chess + "[White \"A\"] [Variant \"3check\"] 1. e4 e6 *\n";

    assertThat(summary(both)).contains("A: 1 game of 3check, without 2 of other variants");
    assertThat(summary(both, "--variant", "chess")).contains("A: 2 games of chess, without 1 ");
    assertThat(summary(chess)).contains("A: 2 games\n");
  }

  @Test
  void aLateErrorIsNotHeldAgainstTheOpening() {
    String game = "[White \"A\"] e4 e6 Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nf3 Nf6 Be2 Be7 Ba6 bxa6 *";

    assertThat(summary(game)).contains("7. Ba6?").doesNotContain("First bad move: 7.");
  }

  @Test
  void aPositionThatGoesWrongAgainIsNamedByItsCommonestMoves() {
    String games =
        Stream.of("a6", "a5", "b6", "b6", "b6", "a5")
            .map(move -> "[Black \"A\"] e4 e6 d4 Bb4 c3 Bxc3 Nxc3 " + move + " *\n")
            .collect(Collectors.joining());

    assertThat(summary(games)).containsPattern("4... b6\\S+, 4... a5\\S+ and others");
  }

  private static String summary(String games, Object... flags) {
    Stream<Object> command = Stream.of("review", "-", "--nodes", 1000, "--player=a", "--summary");
    return Run.withInput(games, Stream.concat(command, Stream.of(flags)).toArray()).out();
  }

  private static JsonElement at(JsonElement root, Object... path) {
    JsonElement found = root;
    for (Object step : path) {
      found =
          step instanceof Integer index
              ? found.getAsJsonArray().get(index)
              : found.getAsJsonObject().get((String) step);
    }
    return found;
  }

  private static Run review(Object... flags) {
    Stream<Object> command = Stream.of("review", "-", "--nodes", 3000);
    return Run.withInput(GAMES, Stream.concat(command, Stream.of(flags)).toArray());
  }
}
