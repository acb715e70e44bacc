package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: terminals, signals, pipes, a full disk and a small heap. */
@EnabledOnOs(OS.LINUX)
class CommandProcessTest {
  private static final String GAME = "[Variant \"3check\"]\n\n1. e4 e6 2. d4 Bb4+ 3. c3 *\n\n";
  private static final String COLOUR = "(?s).*\033\\[[0-9;]+m.*";

  @TempDir Path folder;
  private Path games;
  private Path earlier;

  @BeforeEach
  void writeFiles() throws Exception {
    games = Files.writeString(folder.resolve("games.pgn"), GAME.repeat(400));
    earlier = Files.writeString(folder.resolve("out.pgn"), "earlier");
  }

  @Test
  void analysisIsRedrawnInColourAndCtrlCEndsItWithTheBestSoFar() throws Exception {
    Checkout.Run run = onTerminal("thrice analyse --depth 99", "Depth 4", "^C");
    assertThat(run.out()).matches(COLOUR).contains("♞", "\033[5A");
    assertThat(run.out().substring(run.out().lastIndexOf("\033[J")))
        .contains("Score", "1. ", "Depth");
    assertThat(run.status()).isZero();
  }

  @Test
  void ctrlCEndsASolverWithWhatItHasProvedAndNoColorIsObeyed() throws Exception {
    Checkout.Run run = onTerminal("NO_COLOR=1 thrice solve --within 50", "within 3 moves", "^C");
    assertThat(run.out()).contains("Unknown", "Proved: White has no").doesNotMatch(COLOUR);
    assertThat(run.status()).isZero();
  }

  @Test
  void aReviewShowsItsProgressAndCtrlCLeavesNoPartOfAFile() throws Exception {
    Checkout.Run run =
        onTerminal("thrice review games.pgn --out out.pgn >/dev/null", "/2000 moves", "^C");
    assertThat(run.out()).contains("Reviewing");
    assertThat(run.status()).isNotZero();
    assertFilesAreAsBefore();
  }

  @Test
  void aClosedPipeEndsTheRunWithAMessage() throws Exception {
    assertFails(
        "thrice review games.pgn --depth 1 --json --out out.pgn | head -1",
        "standard output: broken pipe");
  }

  @Test
  void aFullDiskEndsTheRunWithAMessage() throws Exception {
    assertFails("thrice solve --within 1 >/dev/full", "standard output: no space left");
    assertFails(
        "thrice review games.pgn --depth 1 --out out.pgn --html /dev/full",
        "/dev/full: no space left");
    assertFails(
        "ulimit -f 8; thrice review games.pgn --depth 1 --out out.pgn", "out.pgn: file too large");
  }

  @Test
  void redirectedInputIsNotReplaced() throws Exception {
    assertFails("thrice review - --out out.pgn <out.pgn", "would replace the input");
  }

  @Test
  void anAnalysisIntoAFileKeepsItsResultOnSigterm() throws Exception {
    Checkout.Run run =
        shell(
            "thrice analyse --depth 99 >lines & until grep -qs KQkq lines; do sleep 0.1; done;"
                + " kill $!; wait; cat lines");
    assertThat(run.out()).contains("Score", "Depth ");
  }

  @Test
  void anOutputThatIsStandardOutputIsAddedToIt() throws Exception {
    Files.writeString(games, GAME);
    for (String name : List.of("/dev/stdout", "/dev/fd/3", "out.pgn")) {
      Files.writeString(earlier, "earlier");
      shell("thrice review games.pgn --depth 1 --out " + name + " >>out.pgn 3>&1")
          .assertSucceeded();
      assertThat(earlier).content().containsSubsequence("earlier", "Game 1", "[Event ", "3. c3");
    }
  }

  @Test
  void theDraftOfAKilledCommandIsRemovedByTheNextAndThatOfARunningOneIsNot() throws Exception {
    String other =
        " echo e4 | thrice review - --depth 1 --out other.pgn >/dev/null; ls -A | grep -c partial;";
    Checkout.Run run =
        shell(
            "thrice review games.pgn --threads 1 --out out.pgn >log &"
                + " until [ -s log ]; do sleep 0.1; done;"
                + other
                + " kill -9 $!; wait;"
                + other);
    assertThat(run.out()).isEqualTo("1\n0\n");
    assertThat(earlier).hasContent("earlier");
  }

  @Test
  void aKilledReviewResumesFromItsCacheWithTheSameOutput() throws Exception {
    Files.writeString(games, "");
    for (char file = 'a'; file <= 'h'; file++) {
      String game = "1. " + file + "4 e6 2. Nf3 Qf6 3. Nc3 Bb4 4. Rb1 Nc6 *\n\n";
      Files.writeString(games, game, StandardOpenOption.APPEND);
    }
    String review = "thrice review games.pgn --json --nodes 5000 --threads 1";
    String untilResultsAreKept = "until grep -qs ' hash ' kept.db; do sleep 0.1; done;";
    shell(
            (review + " --cache kept.db >/dev/null & " + untilResultsAreKept + " kill -9 $!; wait;")
                + (review + " --cache kept.db >resumed && " + review + " | cmp - resumed"))
        .assertSucceeded();
    assertThat(Files.readAllLines(folder.resolve("resumed"))).hasSize(8);
  }

  @Test
  void aConsoleThatIsNoTerminalGetsNoColour() throws Exception {
    // With this property, later JDKs have a console for redirected streams as 22 to 24 do.
    String java = "TERM=xterm '" + Checkout.JAVA + "' -Djdk.console=jdk.internal.le -jar '";
    Checkout.Run run = shell(java + Checkout.JAR + "' analyse --depth 1").assertSucceeded();
    assertThat(run.out()).contains("Score").doesNotContain("\033");
  }

  @Test
  void hugeInputIsRefusedUnderASmallHeap() throws Exception {
    String small = " | JAVA_TOOL_OPTIONS=-Xmx256m thrice ";
    assertFails("yes e4 | tr -d '\\n'" + small + "review -", "more than 1000000 characters");
    assertFails(
        "yes 8/ | tr -d '\\n'" + small + "analyse --file -", "more than 1000000 characters");
    assertFails(
        "yes 'e4 (' | head -c 3M | gzip" + small + "review -", "variations inside each other");
  }

  @Test
  void theLongestGameFitsASmallHeapWithoutEndlessCollections() throws Exception {
    Files.writeString(games, "Nf3 Nf6 Ng1 Ng8 ".repeat(750));
    Checkout.Run run =
        shell("_JAVA_OPTIONS='-Xmx256m -Xlog:gc:file=gc.log' thrice review games.pgn --depth 1");
    assertThat(run.out()).contains("1500 moves");
    assertFewerFullCollectionsThan(20);
  }

  @Test
  void theLongestUciLineFitsATightHeapWithoutEndlessCollections() throws Exception {
    String moves = " g1f3 g8f6 f3g1 f6g8".repeat(50_000);
    Files.writeString(games, "position startpos moves" + moves + "\nd\n");
    Checkout.Run run = shell("_JAVA_OPTIONS='-Xms32m -Xlog:gc:file=gc.log' thrice <games.pgn");
    assertThat(run.out()).contains(" 100001");
    assertFewerFullCollectionsThan(50);
  }

  @Test
  void uciLoadsNoLibrary() throws Exception {
    String log = "-Xlog:class+load:file=classes.log";
    Checkout.Run run =
        shell("echo uci | '" + Checkout.JAVA + "' " + log + " -jar '" + Checkout.JAR + "'");
    assertThat(run.out()).contains("uciok");
    assertThat(Files.readAllLines(folder.resolve("classes.log")))
        .filteredOn(line -> line.contains("thrice.jar"))
        .isNotEmpty()
        .allMatch(line -> line.contains(" org.thrice."));
  }

  private void assertFails(String command, String message) throws Exception {
    Checkout.Run run = shell("set -o pipefail; " + command);
    assertThat(run.err()).contains("thrice: ", message).doesNotContain("Exception", "Error");
    assertThat(run.status()).isEqualTo(1);
    assertFilesAreAsBefore();
  }

  private void assertFewerFullCollectionsThan(int limit) throws Exception {
    assertThat(Files.readAllLines(folder.resolve("gc.log")))
        .isNotEmpty()
        .filteredOn(line -> line.contains("Pause Full"))
        .hasSizeLessThan(limit);
  }

  private void assertFilesAreAsBefore() throws Exception {
    assertThat(earlier).hasContent("earlier");
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactlyInAnyOrder(games, earlier);
    }
  }

  private Checkout.Run shell(String command) throws Exception {
    return Checkout.run(Checkout.process(bash(command)), "");
  }

  private Checkout.Run onTerminal(String command, String... script) throws Exception {
    Stream<String> arguments =
        Stream.concat(Checkout.concat(List.of(script), "--").stream(), bash(command).stream());
    return Checkout.python("on_terminal.py", arguments.toArray(String[]::new));
  }

  private List<String> bash(String command) {
    String setUp = "cd \"$1\"; PATH=$2:$PATH; unset NO_COLOR; ";
    return List.of(
        "bash", "-c", setUp + command, "bash", folder.toString(), Checkout.ROOT.toString());
  }
}
