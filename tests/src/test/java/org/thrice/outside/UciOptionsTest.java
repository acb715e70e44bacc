package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Position;
import org.thrice.Variant;

class UciOptionsTest extends Conversation {
  private static final String NETWORK = "engine/src/main/resources/org/thrice/eval/thrice.nnue";

  @TempDir Path folder;

  @Test
  void theGreetingNamesTheVersionAndAllThatClientsLookFor() {
    List<String> greeting = engine.outputOf("uci");
    assertThat(greeting.get(0)).matches("id name Thrice \\d[\\w.-]+ \\(network [0-9a-f]{8}\\)");
    assertThat(greeting)
        .contains(
            "option name UCI_Variant type combo default 3check"
                + " var 3check var 5check var chess var standard",
            "option name Threads type spin default 1 min 1 max 1024",
            "option name SyzygyPath type string default <empty>")
        .endsWith("uciok");
  }

  @Test
  void theManualListsExactlyTheDeclaredOptions() throws IOException {
    List<String> declared = new ArrayList<>();
    for (String line : engine.outputOf("uci")) {
      if (line.startsWith("option ")) {
        declared.add(
            line.replaceFirst(
                    "option name (.*) type (\\w+)(?: default (\\S+))?", "| `$1` | $3 | $2")
                .replaceFirst("spin min (\\d+) max (\\d+)", "$1 to $2")
                .replace("combo var ", "")
                .replace(" var ", ", ")
                .replace("<empty>", ""));
      }
    }
    String manual = Files.readString(Checkout.ROOT.resolve("docs/uci.md"));
    List<String> rows =
        manual
            .substring(manual.indexOf("## Options"), manual.indexOf("## Commands"))
            .lines()
            .filter(line -> line.startsWith("| `"))
            .map(row -> row.substring(0, row.lastIndexOf(" | ")))
            .toList();
    assertThat(rows).isEqualTo(declared);
  }

  @Test
  void everyDeclaredDefaultIsAccepted() {
    List<String> commands =
        engine.outputOf("uci").stream()
            .filter(line -> line.startsWith("option "))
            .map(line -> line.replaceFirst(" type \\w+( default (\\S+))?.*", " value $2"))
            .map(line -> "set" + line)
            .toList();
    assertThat(commands).hasSizeGreaterThan(10);
    assertThat(engine.outputOf(commands.toArray(String[]::new))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "3check, 3+3 0 1",
    "threecheck, 3+3 0 1",
    "5check, 5+5 0 1",
    "chess, 0 1",
    "standard, 0 1"
  })
  void theVariantMayBeSetBeforeOrAfterANewGame(String name, String ending) {
    String option = "setoption name UCI_Variant value " + name;
    String other = "setoption name UCI_Variant value 5check";
    assertThat(engine.fenAfter(other, option, "ucinewgame", "position startpos"))
        .endsWith("KQkq - " + ending);
    assertThat(engine.fenAfter(other, "ucinewgame", "position startpos", option))
        .endsWith("KQkq - " + ending);
  }

  @Test
  void theVariantNeedNeverBeSetNorUciSent() {
    assertThat(engine.search("go depth 2").assertSoundFor(Position.start()).messages()).isEmpty();
    assertThat(engine.fenAfter()).contains(" 3+3 ");
  }

  @Test
  void namesIgnoreCaseAndLinesMayHoldTabsSpacesAndCrlf() {
    assertThat(
            engine.fenAfter(
                "  setoption \t NAME  uci_VARIANT\tValue  5CHECK \r",
                "\r",
                "\tposition  startpos\tmoves  e2e4 \r"))
        .contains("4P3", " 5+5 ");
    assertThat(engine.outputOf("setoption name move   overhead value 5\r")).isEmpty();
  }

  @Test
  void anUndeclaredOptionDoesNoHarm() {
    engine.set("Analysis Contempt", "Off");
    assertThat(searchStart("go depth 2").messages())
        .containsExactly("info string unknown option 'Analysis Contempt'");
  }

  @Test
  void chess960OutlivesANewGameAndAChangeOfVariant() {
    String castle = "go depth 2 searchmoves e1h1";
    assertThat(search(CASTLES, castle).move()).isEqualTo("e1g1");
    engine.set("UCI_Chess960", true);
    engine.send("ucinewgame");
    engine.set("UCI_Variant", "chess");
    assertThat(engine.search("position fen " + CASTLES.replace("3+3 ", ""), castle).move())
        .isEqualTo("e1h1");
  }

  @Test
  void lichessSendsCastlingAsKingTakesRookAndEmptyMoveLists() {
    engine.set("UCI_Chess960", true);
    engine.set("UCI_AnalyseMode", true);
    assertThat(engine.fenAfter("position fen " + CASTLES + " moves e1h1 e8a8"))
        .startsWith("2kr3r/8/8/8/8/8/8/R4RK1 w");
    Answer answer = engine.search("position fen " + CASTLES + " moves", "go depth 3");
    answer.assertSoundFor(Position.fromFen(CASTLES, Variant.THREE_CHECK, true));
    assertThat(answer.messages()).isEmpty();
  }

  @Test
  void cuteChessFischerandomIsThreeCheckUntilTheVariantIsSet() {
    String position = "position fen bqnb1rkr/pppppppp/3n4/8/8/3N4/PPPPPPPP/BQNB1RKR w HFhf - 0 1";
    engine.set("UCI_Chess960", true);
    assertThat(engine.fenAfter(position)).contains("3+3");
    engine.set("UCI_Variant", "chess");
    assertThat(engine.fenAfter(position)).doesNotContain("+");
  }

  @Test
  void lichessBotsStockOptionsAreTakenInSilence() {
    engine.set("Move Overhead", 100);
    engine.set("Threads", 4);
    engine.set("Hash", 512);
    engine.set("SyzygyPath", "./syzygy/");
    engine.set("UCI_ShowWDL", true);
    assertThat(searchStart("go depth 5").messages()).isEmpty();
  }

  @Test
  void wdlFollowsTheScoreOnlyWhenAskedFor() {
    assertThat(searchStart("go depth 3").best()).doesNotContain("wdl");
    engine.set("UCI_ShowWDL", true);
    assertThat(searchStart("go depth 3").reports()).allMatch(line -> line.contains(" wdl "));
    assertThat(search(WON, "go depth 3").best()).contains("score mate 1 wdl 1000 0 0 ");
  }

  @Test
  void multiPvGivesNumberedLinesWithDistinctMoves() {
    engine.set("MultiPV", 3);
    List<String> last =
        searchStart("go depth 4").reports().stream()
            .filter(line -> line.startsWith("info depth 4 "))
            .toList();
    assertThat(last.stream().map(line -> line.replaceAll(".* multipv (\\d+) .*", "$1")))
        .containsExactly("1", "2", "3");
    assertThat(last.stream().map(line -> Answer.pv(line).get(0))).doesNotHaveDuplicates();
    assertThat(search(FORCED, "go depth 1").reports()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"setoption name Clear Hash", "ucinewgame", "ucinewgame\nisready"})
  void clearingMakesASearchRepeatItself(String command) {
    long nodes = searchStart("go depth 7").number("nodes");
    assertThat(searchStart("go depth 7").number("nodes")).isNotEqualTo(nodes);
    engine.send(command);
    assertThat(searchStart("go depth 7").number("nodes")).isEqualTo(nodes);
  }

  @Test
  void aHashThatCannotBeHadKeepsTheOldTableAndSaysSo() {
    engine.set("Hash", 8);
    engine.set("Hash", 30_000_000);
    assertThat(searchStart("go depth 2").messages())
        .singleElement()
        .asString()
        .contains("30000000 MB", "stays at 8 MB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Skill Level value 0", "UCI_LimitStrength value true"})
  void aWeakLevelVariesButTakesTheThirdCheckAndIsOffInAnalysis(String option) {
    engine.send("setoption name " + option);
    Set<String> moves = new HashSet<>();
    for (int i = 0; i < 30; i++) {
      moves.add(searchStart("go depth 9").move());
      assertThat(search(WON, "go depth 9").score()).isEqualTo("mate 1");
    }
    assertThat(moves).hasSizeGreaterThan(1);
    engine.set("UCI_AnalyseMode", true);
    assertThat(searchStart("go depth 9").number("depth")).isEqualTo(9);
  }

  @Test
  void openingVarietyVariesTheGameOnlyWhenItIsOn() {
    assertThat(openings(2)).hasSize(1);
    engine.set("Opening Variety", true);
    assertThat(openings(12)).hasSizeGreaterThan(1);
  }

  private Set<String> openings(int games) {
    Set<String> lines = new HashSet<>();
    for (int game = 0; game < games; game++) {
      StringBuilder position = new StringBuilder("position startpos moves");
      engine.send("ucinewgame");
      for (int ply = 0; ply < 10; ply++) {
        String move = engine.search(position.toString(), "go depth 4").move();
        position.append(' ').append(move);
      }
      lines.add(position.toString());
    }
    return lines;
  }

  @Test
  void theLogRecordsBothDirectionsUntilItIsEnded() throws IOException {
    Path log = folder.resolve("two  spaces.log");
    engine.set("Debug Log File", log);
    Answer answer = engine.search("go depth 1");
    engine.set("Debug Log File", "<empty>");
    engine.search("go depth 2");
    assertThat(Files.readAllLines(log).stream().map(line -> line.replaceFirst("\\d+ ", "")))
        .containsExactly(
            ">> go depth 1",
            "<< " + answer.lines().get(0),
            "<< " + answer.lines().get(1),
            ">> setoption name Debug Log File value <empty>");
  }

  @Test
  void aNetworkFileIsUsedAndABadOneLeavesItInPlace() throws IOException {
    engine.set("EvalFile", Checkout.ROOT.resolve(NETWORK));
    Path text = Files.writeString(folder.resolve("text"), "This is a text, and no network.");
    String command = "setoption name EvalFile value ";
    List<String> output =
        engine.outputOf(command + text, command + folder, command + folder.resolve("none"), "eval");
    assertThat(output.get(0)).endsWith("it is not a Thrice network");
    assertThat(output.get(1)).endsWith("it is not a file");
    assertThat(output.get(2)).endsWith("there is no such file or folder");
    assertThat(UciClient.last(output)).contains("Final evaluation", "network");
    engine.set("Use NNUE", false);
    assertThat(UciClient.last(engine.outputOf("eval"))).contains("handcrafted");
  }
}
