package org.thrice.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.lab.LabRun;
import org.thrice.lab.job.Journal;
import org.thrice.notation.Fen;

class MatchTest {
  private static final String MATCH =
      "match --first builtin --second builtin:handcrafted --openings @book --games 6 --nodes 200 ";

  @TempDir Path folder;

  @BeforeEach
  void writeBook() throws IOException {
    Files.writeString(
        folder.resolve("book"),
        """
        rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 3+3 0 2
        rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -
        rnbqkb1r/pppppppp/5n2/8/8/2N5/PPPPPPPP/R1BQKBNR w KQkq - 2 2 +0+0
        rnbqkbnr/pp1ppppp/8/2p5/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 3+3; id "c5"
        """);
  }

  @Test
  void anEngineAgainstItselfSplitsEveryPair() {
    assertThat(LabRun.succeed(folder, MATCH.replace(":handcrafted", "") + "--out @m"))
        .contains("3 openings", "6 games", "pairs [0, 0, 3, 0, 0]", "0 faults")
        .contains("pairs: 0 won, 3 level, 0 lost", "3 distinct games");
  }

  @Test
  void eachEngineMayHaveALimitOfItsOwn() {
    String match = "match --first builtin --second builtin --openings @book --games 6 --out @m ";

    assertThat(LabRun.succeed(folder, match + "--first-nodes 20000 --nodes 1"))
        .contains("20000 nodes against 1 nodes", "pairs: 3 won, 0 level, 0 lost")
        .contains("as White +3 =0 -0 (100.0%), as Black +3 =0 -0 (100.0%)");
    assertThat(LabRun.of(folder, match + "--first-nodes 5").err()).contains("give either");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anEngineIsToldBothClocks() throws IOException {
    writeEngine("clocked", "echo option name UCI_Variant type combo;", "echo $rest >> $0.go; exit");
    String match = "match --first @clocked --second @clocked --openings @book --games 2 --out @m ";
    LabRun.succeed(folder, match + "--first-clock 30+0.3 --second-clock 40/60");

    assertThat(Files.readAllLines(folder.resolve("clocked.go")))
        .containsExactlyInAnyOrder(
            "wtime 30000 btime 60000 winc 300 binc 0",
            "wtime 60000 btime 30000 winc 0 binc 300 movestogo 40");
  }

  @Test
  void onlyBalancedOpeningsAreKept() throws IOException {
    String level = "rnbqkbnr/pppp1ppp/4p3/8/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 3+3 0 2\n";
    Files.writeString(
        folder.resolve("mixed"),
        level.replace("3+3", "1+3") + level + level.replace("Q", "1").replace("K1kq", "KQkq"));
    LabRun.succeed(folder, "openings @mixed --nodes 5000 --margin 300 --out @kept");

    assertThat(folder.resolve("kept")).hasContent(level);
    assertThat(LabRun.of(folder, "openings @kept --margin 1 --out @kept").err())
        .contains("would replace the book");
    assertThat(folder.resolve("kept")).hasContent(level);
  }

  @Test
  void chess960IsPlayedFromItsBalancedStarts() throws IOException {
    LabRun.succeed(folder, "openings --chess960 --nodes 500 --count 3 --out @book");

    assertThat(LabRun.succeed(folder, MATCH + "--chess960 --out @m"))
        .contains("3check as Chess960", "3 openings", "0 faults");
    assertThat(LabRun.succeed(folder, "merge @m --out @copy")).contains("3check as Chess960");
  }

  @Test
  void thePgnCanBeSpeltForCuteChessAndNamesAnAdjudication() {
    LabRun.succeed(folder, MATCH + "--adjudicate --pgn-for cutechess --out @m");

    assertThat(folder.resolve("m.pgn"))
        .content()
        .contains("[Variant \"3check\"]", "[Termination \"adjudication\"]");
  }

  @Test
  void aMatchFileOfFormat1IsMerged() throws IOException {
    Journal.Format format = new Journal.Format("THRICEMA", 1, "match file");
    try (Journal journal = Journal.resume(folder.resolve("old"), format, record -> {})) {
      journal.append("a\nb\n3check\n10+0.1\n3 openings (2d3aa369)".getBytes(UTF_8));
      journal.append(("0\n2\nSTALL\nlate\n" + Fen.START + "\ne2e4").getBytes(UTF_8));
      journal.append("1\n0\nSTALL\nlate\n6kr/8/8/8/8/8/8/6KR w Kk - 3+3 0 1\ng1h1".getBytes(UTF_8));
    }

    assertThat(LabRun.succeed(folder, "merge @old --out @new")).contains("a against b", "+2 =0 -0");
    assertThat(folder.resolve("new.pgn")).content().contains("1. e4", "1. O-O");
  }

  @Test
  void aTornMatchResumesToTheSameGames() throws IOException {
    String result = LabRun.succeed(folder, MATCH + "--out @whole");
    byte[] whole = Files.readAllBytes(folder.resolve("whole"));
    Files.write(folder.resolve("torn"), Arrays.copyOf(whole, whole.length / 2));
    assertThat(LabRun.succeed(folder, MATCH + "--out @torn")).isEqualTo(result);
    assertThat(folder.resolve("torn.pgn")).hasSameTextualContentAs(folder.resolve("whole.pgn"));
  }

  @Test
  void shardsMergeIntoTheWholeMatch() {
    String result = LabRun.succeed(folder, MATCH + "--out @whole");
    LabRun.succeed(folder, MATCH + "--out @one --shard 1/2");
    LabRun.succeed(folder, MATCH + "--out @two --shard 2/2");
    assertThat(LabRun.succeed(folder, "merge @one @two @two --out @both")).isEqualTo(result);
  }

  @Test
  void aFileOfAnotherMatchIsNotAddedTo() {
    LabRun.succeed(folder, MATCH + "--out @m");
    assertThat(LabRun.of(folder, MATCH + "--out @m --seed 2").err()).contains("holds the match");
  }

  @Test
  void aBadOpeningIsReportedWithItsLine() throws IOException {
    Files.writeString(folder.resolve("book"), "\n8/8/8/8/8/8/8/8 w - -\n");
    assertThat(LabRun.of(folder, MATCH + "--out @m").err()).contains("book:2:", "king");
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource({
    "exit, crash by",
    "echo bestmove a1a8, illegal move by",
    "sleep 0.6; echo bestmove a2a3, time loss by"
  })
  void aFaultLosesTheGameAndIsNamed(String onGo, String fault) throws IOException {
    writeEngine("faulty", "echo option name UCI_Variant type combo;", onGo);
    String match = "match --first @faulty --second @faulty --openings @book --games 2 ";
    assertThat(LabRun.succeed(folder, match + "--clock 0.5 --out @m"))
        .contains("game 1: " + fault, "game 2: " + fault, "+1 =0 -1", "2 faults");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anEngineWithoutVariantsCanPlayOrdinaryChess() throws IOException {
    writeEngine("plain", "", "echo bestmove a1a8");
    String match = "match --first @plain --second builtin --openings @book --games 2 --nodes 9 ";
    assertThat(LabRun.succeed(folder, match + "--variant chess --out @m")).contains("2 games");
  }

  @Test
  void searchTuningResumesToTheSameValues() throws IOException {
    String tune = "tune search --openings @book --only futility.* --rounds 6 --pairs 1 --nodes 200";
    String values = LabRun.succeed(folder, tune + " --rate 0.5 --out @whole");
    byte[] whole = Files.readAllBytes(folder.resolve("whole"));
    Files.write(folder.resolve("torn"), Arrays.copyOf(whole, whole.length - 25));
    assertThat(LabRun.succeed(folder, tune + " --rate 0.5 --out @torn"))
        .isEqualTo(values)
        .contains("futilityMargin=");
  }

  @Test
  void searchTuningResumesFromTheValuesThatItBeganWith() throws IOException {
    String run =
        "[[Entry[name=futilityBase, value=170, min=0, max=600]], 3 openings (2d3aa369),"
            + " network, 2, 1, 200, 0.0, 1]";
    Journal.Format format = new Journal.Format("THRICESA", 1, "file of SPSA rounds");
    try (Journal journal = Journal.resume(folder.resolve("begun"), format, record -> {})) {
      journal.append(run.getBytes(UTF_8));
      journal.append("1".getBytes(UTF_8));
    }
    String tune =
        "tune search --openings @book --rounds 2 --pairs 1 --nodes 200 --rate 0 --out @begun";
    assertThat(LabRun.of(folder, tune + " --only futility.*").err()).contains("other settings");
    assertThat(LabRun.succeed(folder, tune + " --only futilityBase"))
        .isEqualToIgnoringNewLines("futilityBase=170");
    // Parameters that a later release added are no part of the run.
    assertThat(LabRun.succeed(folder, tune)).isEqualToIgnoringNewLines("futilityBase=170");
  }

  private void writeEngine(String name, String onUci, String onGo) throws IOException {
    String script =
        """
        #!/bin/sh
        while read -r word rest; do
          case $word in
            uci) %s echo uciok;;
            isready) echo readyok;;
            go) %s;;
          esac
        done
        """
            .formatted(onUci, onGo);
    Path engine = Files.writeString(folder.resolve(name), script);
    assertThat(engine.toFile().setExecutable(true)).isTrue();
  }
}
