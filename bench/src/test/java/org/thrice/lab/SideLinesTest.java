package org.thrice.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Rules;
import org.thrice.lab.job.Journal;
import org.thrice.lab.learn.Blend;
import org.thrice.lab.learn.TrainingGames;
import org.thrice.lab.learn.TrainingGames.Label;
import org.thrice.lab.selfplay.Line;
import org.thrice.lab.selfplay.SelfPlayFile;
import org.thrice.lab.selfplay.SelfPlayGame;
import org.thrice.notation.Fen;
import picocli.CommandLine;

class SideLinesTest {
  private static final String PLAY = "selfplay --seed 5 --nodes 200 --side-nodes 20 ";

  @TempDir Path folder;

  @Test
  void aGameIsTheSameHoweverManySideLinesItHas() throws IOException {
    List<SelfPlayGame> few = play("--games 6 --threads 1 --side-lines 3", "few");
    List<SelfPlayGame> many = play("--games 6 --threads 1 --side-lines 30", "many");

    assertThat(many)
        .map(SelfPlayGame::mainLine)
        .isEqualTo(few.stream().map(SelfPlayGame::mainLine).toList());
  }

  @Test
  void gamesGetAboutSoManySideLinesAndLongOnesMore() throws IOException {
    List<SelfPlayGame> games = play("--games 100 --side-lines 30", "games");
    games.sort(Comparator.comparingInt(game -> game.mainLine().length()));

    assertThat(sideLines(games)).isBetween(100 * 20, 100 * 45);
    assertThat(sideLines(games.subList(50, 100)))
        .isGreaterThan(2 * sideLines(games.subList(0, 50)));
  }

  @Test
  void sideLinesTakeThePlaceOfSlips() throws IOException {
    List<SelfPlayGame> plain = play("--games 20", "plain");

    assertThat(plain).anyMatch(SideLinesTest::hasSlip);
    assertThat(sideLines(plain)).isZero();
    assertThat(play("--games 20 --side-lines 1", "branched")).noneMatch(SideLinesTest::hasSlip);
  }

  @Test
  void sideLinesHaveTheRulesOfTheirGame() throws IOException {
    for (SelfPlayGame game : play("--games 60 --five-check 0.5 --side-lines 40", "mixed")) {
      assertThat(game.sideLines())
          .allMatch(line -> checksLeft(line) <= checksLeft(game.mainLine()));
    }
  }

  @Test
  void aGamesSideLinesDoNotDependOnTheGamesBeforeIt() throws IOException {
    assertThat(play("--games 4 --threads 1 --side-lines 10", "whole"))
        .containsAll(play("--games 4 --shard 2/2 --side-lines 10", "part"));
  }

  @Test
  void theMostSideLinesFitInARecordAndAllTeach() throws IOException {
    assertThat(play("--games 8 --side-lines 500", "most"))
        .map(game -> game.sideLines().size())
        .contains(500)
        .allMatch(lines -> lines <= 500);
    assertThat(labels("most", "--lookahead=0.5")).hasSizeGreaterThan(1000);
    assertThat(LabRun.of(folder, PLAY + "--games 1 --side-lines 501 --out @more").err())
        .contains("--side-lines must be from 0 to 500");
  }

  @Test
  void aSideLineLooksAheadToItsOwnScoresAndNeverToTheResult() throws IOException {
    Board board = Fen.parse(Fen.START, Rules.THREE_CHECK);
    int first = MoveGenerator.legalMoves(board)[0];
    board.make(first);
    int second = MoveGenerator.legalMoves(board)[0];
    // A score of 0 is an expected result of 0.5, and one of 400 is 0.731.
    Line line = new Line(Fen.START, IntList.of(first << 16, second << 16 | 400));
    try (Journal file = Journal.resume(folder.resolve("made"), SelfPlayFile.FORMAT, old -> {})) {
      file.append(
          new SelfPlayGame(1, 0, 2, new Line(Fen.START, IntList.of()), List.of(line)).encode());
    }

    List<Label> labels = labels("made", "--lookahead=0.5", "--result-weight=1");

    assertThat(labels).hasSize(2).noneMatch(Label::settled);
    assertThat(labels.get(0).target()).isCloseTo((0.5f + 1 - 0.731f) / 2, within(0.001f));
    assertThat(labels.get(1).target()).isCloseTo(0.731f, within(0.001f));
  }

  private static int sideLines(List<SelfPlayGame> games) {
    return games.stream().mapToInt(game -> game.sideLines().size()).sum();
  }

  private static boolean hasSlip(SelfPlayGame game) {
    return IntStream.range(0, game.mainLine().length()).anyMatch(game.mainLine()::isSlip);
  }

  private static int checksLeft(Line line) {
    Board board = Fen.parse(line.fen(), new Rules(5, true));
    return board.checksLeft(Color.WHITE) + board.checksLeft(Color.BLACK);
  }

  private List<SelfPlayGame> play(String flags, String file) throws IOException {
    LabRun.succeed(folder, PLAY + flags + " --out @" + file);
    List<SelfPlayGame> games = new ArrayList<>();
    SelfPlayFile.read(folder.resolve(file), games::add);
    return games;
  }

  private List<Label> labels(String file, String... flags) throws IOException {
    List<Label> labels = new ArrayList<>();
    CommandLine.populateCommand(new TrainingGames(), folder.resolve(file).toString())
        .read(CommandLine.populateCommand(new Blend(), flags), (board, label) -> labels.add(label));
    return labels;
  }
}
