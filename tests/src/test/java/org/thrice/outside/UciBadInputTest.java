package org.thrice.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Position;

class UciBadInputTest extends Conversation {
  private static final String KINGS = "position fen 4k3/8/8/8/8/8/8/3QK3 w - - ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          castle | unknown command 'castle'
          setoption | expected 'setoption name
          setoption name | unknown option ''
          setoption name Hash | Hash needs a number
          setoption name Hash value many | Hash needs a whole number, not 'many'
          setoption name Hash value 0 | Hash must be from 1 to
          setoption name Threads value 99999999999999999999 | Threads must be from 1 to 1024
          setoption name Ponder value yes | Ponder must be true or false, not 'yes'
          setoption name UCI_Variant value atomic | UCI_Variant must be 3check, 5check or chess
          setoption name Debug Log File value no/such/folder.log | there is no such file or folder
          go perft | go perft needs a number
          go perft -1 | go perft must be from 0 to
          bench deep | the bench depth needs a whole number
          """)
  void aBadCommandGetsOneMessageAndChangesNothing(String command, String cause) {
    engine.send("position fen " + FORCED, command);
    Answer answer = engine.search("go depth 1").assertSoundFor(Position.fromFen(FORCED));
    assertThat(answer.messages()).singleElement().asString().contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "position | 'startpos' or 'fen'",
        "position startpos e2e4 | expected 'moves'",
        "position fen | field is missing",
        "position fen 8/8/8 w - - | 8 ranks",
        "position fen 8/pp5p/kqp5/2P1Br2/5Pb1/P1NQ4/1P4PP/2K2BbR w - - 0 1 | not to move",
        "position startpos moves e2e4 e2e4 | illegal move 2 of the list: e2e4",
        "position startpos moves 0000 | '0000' is not a move",
        "position fen " + FORCED + " moves h1h2 | illegal move 1",
        "position fen " + WON + " moves d1d8 e8d8 | after the last check",
        KINGS + "0+0 0 1 | counter",
        KINGS + "-1+3 0 1 | counter",
        KINGS + "3+ 0 1 | counter",
        KINGS + "0 1 +4+0 | counter"
      })
  void aRefusedPositionGetsOneMessageAndNoMove(String command, String cause) {
    List<String> output = engine.search("position fen " + FORCED, command, "go depth 1").lines();
    assertThat(output).hasSize(2).endsWith("bestmove (none)");
    assertThat(output.get(0)).startsWith("info string ").contains(cause);
    assertThat(searchStart("go depth 1").messages()).isEmpty();
  }

  @Test
  void aPositionThatTheNewVariantForbidsIsRefused() {
    engine.set("UCI_Variant", "5check");
    engine.send(KINGS + "5+4 0 1");
    engine.set("UCI_Variant", "3check");
    Answer answer = engine.search("go depth 1");
    assertThat(answer.messages()).singleElement().asString().contains("counter");
    assertThat(answer.move()).isEqualTo(Answer.NO_MOVE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "go depth x nodes 99 | go depth needs a whole number, not 'x'",
        "go depth nodes 99 | go depth needs a number",
        "go movetime 1.5 depth 1 | '1.5'",
        "go fast depth 1 | unknown go parameter 'fast'",
        "go depth 1 searchmoves e2e5 | searchmoves: e2e5 is not legal"
      })
  void aBadGoGetsOneMessageAndStillAMove(String go, String cause) {
    assertThat(searchStart(go).messages()).singleElement().asString().contains(cause);
  }

  @Test
  void aLongGameIsReadAndAnOverlongLineIsRefused() {
    String shuffle = " g1f3 g8f6 f3g1 f6g8";
    assertThat(engine.fenAfter("position startpos moves" + shuffle.repeat(2500)))
        .endsWith(" 10000 5001");
    assertThat(engine.search("position startpos moves" + shuffle.repeat(60_000), "go").lines())
        .containsExactly(
            "info string the line is longer than 1048576 characters", "bestmove (none)");
  }

  @Test
  void aSmallHeapRefusesWhatItCannotHoldAndPlaysOn() throws Exception {
    List<String> java =
        List.of(
            Checkout.JAVA,
            "-Xmx64m",
            "-XX:+UseSerialGC",
            "-XX:ActiveProcessorCount=1024",
            "-jar",
            Checkout.JAR.toString());
    String commands =
        "setoption name Threads value 1024\nsetoption name Hash value 256\n"
            + "x".repeat(70_000_000)
            + "\ngo depth 1\n";
    assertThat(Checkout.run(Checkout.process(java), commands).assertSucceeded().out())
        .contains("no room for 1024 threads", "stays at 16 MB", "line is longer", "bestmove")
        .doesNotContain("failed");
  }

  @Test
  void aMessageIsOneShortLineWhateverItQuotes() {
    String name = "\u001b[2J\u2028\u0085" + "x".repeat(100_000);
    assertThat(engine.outputOf("setoption name EvalFile value a" + name, "a" + name))
        .hasSize(2)
        .allMatch(line -> line.matches("info string [ -~]{1,500}"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskEndsTheLogAndNothingElse() {
    engine.set("Debug Log File", "/dev/full");
    assertThat(searchStart("go depth 3").messages()).singleElement().asString().contains("log");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aSearchThatDiesStillGivesItsBestMoveSoFar(int threads) {
    try (UciClient mortal = UciClient.inProcess(UciBadInputTest::failingOnce)) {
      mortal.set("Threads", threads);
      Answer answer = mortal.search("go depth 9").assertSoundFor(Position.start());
      assertThat(answer.messages()).singleElement().asString().contains("the search failed");
      assertThat(answer.number("depth")).isEqualTo(3);
      assertThat(mortal.search("go depth 5").assertSoundFor(Position.start()).number("depth"))
          .isEqualTo(5);
    }
  }

  /** The searching thread writes its own reports, so an error here strikes within the search. */
  private static OutputStream failingOnce(OutputStream output) {
    return new FilterOutputStream(output) {
      private boolean failed;

      @Override
      public void write(byte[] bytes, int start, int length) throws IOException {
        if (!failed && new String(bytes, start, length, UTF_8).startsWith("info depth 3 ")) {
          failed = true;
          throw new StackOverflowError();
        }
        output.write(bytes, start, length);
      }
    };
  }
}
