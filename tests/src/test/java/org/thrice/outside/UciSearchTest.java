package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.Position;

class UciSearchTest extends Conversation {
  private static final int LONG_SILENCE_MILLIS = 150;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go",
        "go wtime 200",
        "go btime 200",
        "go wtime 0 btime 0",
        "go wtime -500 btime -500 winc -1 binc -1",
        "go wtime 1 btime 1",
        "go wtime 100 btime 100 movestogo 0",
        "go movetime 0",
        "go nodes 1",
        "go nodes 0",
        "go depth 0",
        "go depth 3 wtime 99999999999999999999999 winc 9223372036854775807",
        "go depth 3 searchmoves",
        "go depth 3 searchmoves e2e5 a1a8",
      })
  void anyGoGetsAScoreAndALegalMove(String go) {
    assertThat(searchStart(go).move()).isNotEqualTo(Answer.NO_MOVE);
  }

  @Test
  void depthNodesAndSearchmovesAreKept() {
    assertThat(searchStart("go depth 5").number("depth")).isEqualTo(5);
    assertThat(searchStart("go nodes 5000").number("nodes")).isBetween(5000L, 5200L);
    assertThat(searchStart("go searchmoves a2a3 h2h3 depth 4").reports())
        .allMatch(line -> line.matches(".* pv (a2a3|h2h3).*"));
  }

  @Test
  void goMateGivesTheShortestWinOrSaysThatThereIsNone() {
    String winInThree = "r2q1r1k/pp4p1/2nbB2p/7Q/8/7P/PPPP1PP1/R1B4K w - - 2+3 0 16";
    assertThat(search(winInThree, "go mate 9").score()).isEqualTo("mate 3");
    assertThat(search(WON, "go mate 1 searchmoves d1a4 d1d2").move()).isEqualTo("d1a4");
    assertThat(searchStart("go mate 2").messages())
        .contains("info string no forced win within 2 moves");
    assertThat(searchStart("go depth 3 mate 20 searchmoves a2a3").number("depth")).isEqualTo(3);
    assertThat(searchStart("go mate 999 movetime 20").move()).isNotEqualTo(Answer.NO_MOVE);
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 99 80, 1, mate 1",
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 100 80, 1, mate 1",
    "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 140 99, 50, mate 1",
    "4k3/8/8/8/8/8/r7/3QK3 w - - 3+3 100 80, 2, cp 0",
    "4k3/8/8/8/8/8/8/4K3 w - - 1+1 0 1, 2, cp 0",
    OVER + ", 1, mate 0"
  })
  void goMateAgreesWithTheSearchWhenTheClientPlaysOn(String fen, int moves, String score) {
    Answer answer = search(fen, "go mate " + moves);
    assertThat(answer.score()).isEqualTo(score);
    assertThat(answer.messages()).isEmpty();
    assertThat(search(fen, "go depth 4").score()).isEqualTo(score);
  }

  @Test
  void goMatePlaysOnAfterARepetitionAndEndsAtTheWin() {
    String fen = "rnbqk1nr/pppp1ppp/4p3/8/3PP3/2N5/PP3PPP/R1BQKBNR b KQkq - 3+1 0 4";
    String game = "position fen " + fen + " moves" + " b8c6 a1b1 c6b8 b1a1".repeat(3);
    Answer answer = engine.search(game, "go mate 40");
    assertThat(answer.score()).isEqualTo("mate 2");
    assertThat(answer.messages()).isEmpty();
  }

  @Test
  void aWinThatTheFiftyMoveRuleForestallsIsNotClaimedFromMemory() {
    assertThat(search("4k3/8/8/8/8/8/8/3QK3 w - - 2+3 0 80", "go depth 8").score())
        .isEqualTo("mate 2");
    Answer answer = search("4k3/8/8/8/8/8/8/3QK3 w - - 2+3 98 80", "go mate 2");
    assertThat(answer.messages()).containsExactly("info string no forced win within 2 moves");
    assertThat(answer.reports()).noneMatch(line -> line.contains(" mate "));
  }

  @Test
  void aMoveTimeIsMostlyUsed() {
    searchStart("go depth 1");
    // A busy machine may keep one search waiting for its turn.
    assertThat(IntStream.range(0, 10).anyMatch(i -> timeOf("go movetime 200") >= 180)).isTrue();
  }

  @Test
  void anIncrementIsNotYetOnTheClock() {
    String go = "go wtime 300 btime 300 winc 2000 binc 2000 movestogo 1";
    // A busy machine can make one answer late, but a wrong plan makes them all late.
    assertThat(IntStream.range(0, 10).anyMatch(i -> timeOf(go) < 300)).isTrue();
  }

  private long timeOf(String go) {
    return searchStart(go).number("time");
  }

  @Test
  void theOnlyLegalMoveIsPlayedAtOnceWithAScore() {
    Answer answer = search(FORCED, "go wtime 36000000 btime 36000000");
    assertThat(answer.move()).isEqualTo("h1g2");
    assertThat(answer.number("depth")).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    OVER + ", mate 0",
    "7k/6Q1/6K1/8/8/8/8/8 b - - 2+3 0 1, mate 0",
    "7k/5Q2/6K1/8/8/8/8/8 b - - 3+3 0 1, cp 0"
  })
  void thereIsNoMoveAfterTheLastCheckMateOrStalemate(String fen, String score) {
    Answer answer = search(fen, "go wtime 1000 btime 1000");
    assertThat(answer.move()).isEqualTo(Answer.NO_MOVE);
    assertThat(answer.score()).isEqualTo(score);
    assertThat(searchStart("go depth 1").messages()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/4K3 w - - 1+1 0 1, ''",
    "4k3/7p/8/8/8/8/7P/4K3 w - - 3+3 140 99, ''",
    CASTLES + ", h1h2 h8h7 h2h1 h7h8 h1h2 h8h7 h2h1 h7h8 h1h2 h8h7 h2h1 h7h8"
  })
  void inAnyOtherDrawTheClientMayPlayOn(String fen, String moves) {
    Position root = Position.fromFen(fen);
    for (String move : moves.isEmpty() ? new String[0] : moves.split(" ", -1)) {
      root = root.play(move);
    }
    assertThat(root.outcome().orElseThrow().winner()).isEmpty();
    Answer answer = engine.search("position fen " + fen + " moves " + moves, "go depth 6");
    assertThat(answer.assertSoundFor(root).move()).isNotEqualTo(Answer.NO_MOVE);
  }

  @ParameterizedTest
  @CsvSource({
    WON + ", go infinite, stop",
    OVER + ", go infinite, stop",
    FORCED + ", go infinite depth 1, ponderhit;stop",
    WON + ", go ponder wtime 100 btime 100, ponderhit",
    OVER + ", go ponder wtime 100 btime 100, ponderhit",
    FORCED + ", go ponder depth 1, stop"
  })
  void theMoveIsHeldBackUntilTheClientAsks(String fen, String go, String releases) {
    engine.send("position fen " + fen, go);
    List<String> output = engine.until("info depth");
    for (String release : releases.split(";", -1)) {
      output.addAll(engine.untilSilence(LONG_SILENCE_MILLIS));
      assertThat(output).noneMatch(line -> line.startsWith("bestmove"));
      engine.send(release);
    }
    output.addAll(engine.until("bestmove"));
    new Answer(output).assertSoundFor(Position.fromFen(fen));
  }

  @Test
  void ponderingOutlastsTheClockAndAHitEndsIt() {
    engine.send("go ponder wtime 1 btime 1");
    assertThat(engine.until("info depth 9 ")).noneMatch(line -> line.startsWith("bestmove"));
    engine.search("ponderhit").assertSoundFor(Position.start());
  }

  @Test
  void stopAndPonderhitDoNothingWhileIdle() {
    assertThat(engine.outputOf("stop", "ponderhit", "debug on", "")).isEmpty();
    assertThat(searchStart("go depth 6").number("depth")).isEqualTo(6);
    assertThat(engine.outputOf("stop", "ponderhit")).isEmpty();
  }

  @Test
  void isreadyIsAnsweredDuringASearchAndDoesNotStopIt() {
    engine.send("go infinite", "isready");
    assertThat(engine.until("readyok")).noneMatch(line -> line.startsWith("bestmove"));
    assertThat(engine.until("info depth 11 ")).noneMatch(line -> line.startsWith("bestmove"));
    engine.search("stop").assertSoundFor(Position.start());
  }

  @Test
  void isreadyIsAnsweredWhileAProvedWinIsHeldBack() {
    engine.send("position fen " + WON, "go infinite mate 3");
    engine.until("info depth");
    engine.send("isready");
    assertThat(engine.until("readyok")).noneMatch(line -> line.startsWith("bestmove"));
    engine.send("stop");
    engine.until("bestmove");
  }

  @Test
  void isreadyAfterAStopWaitsForAllThatCameBefore() {
    engine.send("go infinite", "setoption name Hash value 30000000", "stop", "isready");
    List<String> output = engine.until("readyok");
    assertThat(output.get(output.size() - 3)).startsWith("bestmove");
    assertThat(output.get(output.size() - 2)).contains("no room");
  }

  @Test
  void aSecondGoEndsTheFirstAndEachIsAnsweredForItsOwnPosition() {
    engine.send("go infinite", "position fen " + FORCED, "ucinewgame", "go depth 2");
    engine.answer().assertSoundFor(Position.start());
    engine.answer().assertSoundFor(Position.fromFen(FORCED));
    assertThat(engine.outputOf()).isEmpty();
  }

  @Test
  void aGameMayGrowShrinkOrBranchBetweenPositions() {
    String game = "position startpos moves e2e4 e7e5";
    Position open = Position.start().play("e4").play("e5");
    assertThat(engine.fenAfter(game, game + " g1f3")).isEqualTo(open.play("Nf3").fen());
    assertThat(engine.fenAfter(game + " b1c3")).isEqualTo(open.play("Nc3").fen());
    assertThat(engine.fenAfter(game)).isEqualTo(open.fen());
    assertThat(engine.fenAfter("position fen " + WON, "position fen " + OVER)).isEqualTo(OVER);
  }

  @Test
  void aScriptGetsItsPerftAndBenchBeforeReadyokAndTheEnd() {
    engine.send("go perft 3", "isready", "bench 2", "quit");
    assertThat(engine.until("readyok")).contains("e2e4: 600", "Nodes searched: 8902");
    assertThat(engine.until("").get(0)).matches("\\d+ nodes \\d+ nps");
    assertThat(engine.awaitExit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"go perft 20", "bench 90"})
  void anEndlessCountAnswersIsreadyAndCanBeStopped(String command) {
    engine.send(command, "isready");
    assertThat(engine.until("readyok")).hasSize(1);
    engine.send("stop");
    assertThat(engine.until("").get(0)).endsWith("was stopped");
  }
}
