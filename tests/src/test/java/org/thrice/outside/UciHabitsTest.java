package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Position;

/** What people type because other engines take it. */
class UciHabitsTest extends Conversation {
  @Test
  void unknownWordsBeforeACommandAreSkipped() {
    assertThat(engine.fenAfter("joho position fen " + WON)).isEqualTo(WON);
    assertThat(engine.search("joho debug on", "> x go depth 1").messages()).isEmpty();
    engine.send("joho isready");
    assertThat(engine.until("readyok")).hasSize(1);
    engine.send("please quit");
    assertThat(engine.awaitExit()).isZero();
  }

  @Test
  void aCommentIsSkippedWhole() {
    assertThat(engine.outputOf("# now go and quit", "#d")).isEmpty();
  }

  @Test
  void flipSwapsTheSidesWithAllTheirRights() {
    String position = "position fen r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 2+3 0 9";
    String flipped = "4k2r/8/8/8/3Pp3/8/8/R3K3 b Qk d3 3+2 0 9";
    assertThat(engine.fenAfter(position, "flip")).isEqualTo(flipped);
    assertThat(engine.fenAfter("setoption name UCI_Chess960 value true")).startsWith("4k2r/");
    assertThat(engine.fenAfter("flip")).startsWith("r3k3/");
    assertThat(engine.fenAfter("flip", position + " moves e5d6")).startsWith("r3k3/8/3P4/");
  }

  @Test
  void helpListsOnlyCommandsThatTheManualHas() throws Exception {
    String manual = Files.readString(Checkout.ROOT.resolve("docs/uci.md"));
    assertThat(engine.outputOf("help"))
        .filteredOn(line -> line.startsWith("  "))
        .map(line -> line.strip().replaceFirst(" .*", ""))
        .contains("go", "flip", "help")
        .allMatch(word -> manual.contains("`" + word + "`") || manual.contains("`" + word + " "));
  }

  @Test
  void goOnTheCommandLineSearchesToItsEnd() throws Exception {
    Answer answer = answer("go", "depth", "10").assertSoundFor(Position.start());
    assertThat(answer.number("depth")).isEqualTo(10);
  }

  @Test
  void eachCommandOnTheCommandLineEndsBeforeTheNext() throws Exception {
    Answer answer =
        answer(
            "uci",
            "go depth 8",
            "position",
            "startpos",
            "moves",
            "e2e4",
            "go",
            "depth",
            "9",
            "quit");
    assertThat(answer.lines()).filteredOn(line -> line.startsWith("bestmove")).hasSize(2);
    assertThat(answer.reports()).filteredOn(line -> line.startsWith("info depth 8 ")).hasSize(2);
    assertThat(answer.number("depth")).isEqualTo(9);
    assertThat(Position.start().play("e4").parseMove(answer.move())).isNotNull();
  }

  @Test
  void anInfiniteSearchOnTheCommandLineEndsWithStopOrTheInput() throws Exception {
    answer("uci", "go infinite", "stop").assertSoundFor(Position.start());
    answer("go", "infinite").assertSoundFor(Position.start());
  }

  @ParameterizedTest
  @ValueSource(strings = {"uci castle", "uci position fen 8/8 go", "go nodes 1 depth deep"})
  void aRefusedCommandSetsTheExitStatus(String arguments) throws Exception {
    Checkout.Run run = Checkout.thrice(arguments.split(" ", -1));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith("info string ");
  }

  @Test
  void uciAloneReadsTheInputAndHasHelp() throws Exception {
    ProcessBuilder uci = Checkout.process(List.of(Checkout.LAUNCHER, "uci"));
    assertThat(Checkout.run(uci, "uci\n").assertSucceeded().out()).endsWith("uciok\n");
    assertThat(Checkout.thrice("uci", "--help").assertSucceeded().out()).contains("ponderhit");
  }

  private static Answer answer(String... arguments) throws Exception {
    return new Answer(Checkout.thrice(arguments).assertSucceeded().out().lines().toList());
  }
}
