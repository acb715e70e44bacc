package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whole games through real clients; each test is skipped where its client is missing. The clocks
 * are long and the searches short, so that a busy machine can't lose a game.
 */
class ClientsTest {
  @Test
  void pythonChessRefereesChess960GamesAgainstFairyStockfish() throws Exception {
    String peer = Checkout.program("fairy-stockfish");
    assertThat(Checkout.refereeGames(2, "--chess960", "--opponent", peer).out())
        .doesNotContain("FAULT");
  }

  @Test
  void pythonChessPlaysPondersAndAnalyses() throws Exception {
    Checkout.Run run = Checkout.python("play_and_analyse.py").assertSucceeded();
    assertThat(run.out()).contains("by_play 3check", "by_analysis 3check", "by_play chess");
  }

  @Test
  void lichessBotPlaysWithItsStockConfiguration() throws Exception {
    String bot = System.getenv("THRICE_LICHESS_BOT");
    assumeTrue(bot != null, "THRICE_LICHESS_BOT does not name lichess-bot's folder");
    assertThat(Checkout.python("lichess_stand_in.py", bot, "1").assertSucceeded().out())
        .startsWith("game1 as white");
  }

  @Test
  void cuteChessRefereesAPonderedGame() throws Exception {
    List<String> command =
        Checkout.concat(
            List.of(Checkout.program("python3"), "bench/scripts/tournament.py", "ponder"),
            "--referee=" + Checkout.program("cutechess-cli"),
            "--games=1",
            "--each=tc=600",
            "--each=nodes=2000");
    Checkout.Run run =
        Checkout.run(Checkout.process(command).directory(Checkout.ROOT.toFile()), "");
    assertThat(run.assertSucceeded().out()).contains("1 of 1 games, 0 faults");
  }

  @Test
  void xboardPlaysThroughItsAdapter(@TempDir Path folder) throws Exception {
    String engine = Checkout.program("uci2wb") + " ./thrice";
    Files.createSymbolicLink(folder.resolve("thrice"), Path.of(Checkout.LAUNCHER));
    String flags =
        "-variant 3check -matchGames 1 -timeControl 10 -searchDepth 4 -xponder -xanimate"
            + " -saveGameFile game.pgn -saveSettingsOnExit false -popupExitMessage false";
    List<String> start =
        List.of(Checkout.program("xvfb-run"), "-a", Checkout.program("xboard"), "-fcp", engine);
    List<String> command =
        Checkout.concat(Checkout.concat(start, "-scp", engine), flags.split(" ", -1));
    Checkout.run(Checkout.process(command).directory(folder.toFile()), "").assertSucceeded();
    assertThat(Files.readString(folder.resolve("game.pgn")).replace('\n', ' '))
        .contains("[Variant \"3check\"]")
        .containsPattern("(?i)\\{[^}]*(3rd check|mate|draw|repetition|move rule)[^}]*} [01]");
  }
}
