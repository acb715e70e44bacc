package org.thrice.lab;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.eval.policy.MoveFeature;
import org.thrice.lab.job.Journal;
import org.thrice.lab.selfplay.Line;
import org.thrice.lab.selfplay.SelfPlayFile;
import org.thrice.lab.selfplay.SelfPlayGame;
import org.thrice.notation.Fen;

/** From self-play to a network, through the commands. */
class LearningTest {
  private static final String PLAY = "selfplay --seed 5 --nodes 60 ";

  @TempDir static Path folder;

  @BeforeAll
  static void playGames() {
    LabRun.succeed(folder, PLAY + "--games 300 --out @all");
  }

  @Test
  void selfPlayResumesAfterATornGameWithTheSameGames() throws IOException {
    LabRun.succeed(folder, PLAY + "--games 8 --threads 1 --out @whole");
    byte[] whole = Files.readAllBytes(folder.resolve("whole"));
    Files.write(folder.resolve("torn"), Arrays.copyOf(whole, whole.length / 2));
    assertThat(LabRun.succeed(folder, PLAY + "--games 8 --threads 1 --out @torn"))
        .contains("8 games");
    assertThat(folder.resolve("torn")).hasBinaryContent(whole);
  }

  @Test
  void selfPlayRefusesToResumeWithOtherSettingsAndNamesThem() throws IOException {
    LabRun.succeed(folder, PLAY + "--games 2 --out @begun");
    byte[] begun = Files.readAllBytes(folder.resolve("begun"));

    assertThat(LabRun.of(folder, "selfplay --seed 5 --nodes 70 --games 4 --out @begun").err())
        .contains("played with --nodes 60, not --nodes 70");
    assertThat(LabRun.of(folder, PLAY + "--eval handcrafted --games 4 --out @begun").err())
        .contains("played with --eval network");
    assertThat(folder.resolve("begun")).hasBinaryContent(begun);
  }

  @Test
  void aSelfPlayFileOfFormat1IsResumedWithItsOwnSeedsAlone() throws IOException {
    Journal.Format format1 = new Journal.Format("THRICESP", 1, "self-play file");
    try (Journal old = Journal.resume(folder.resolve("old"), format1, record -> {})) {
      Line empty = new Line(Fen.START, IntList.of());
      old.append(new SelfPlayGame(5, 0, 1, empty, List.of()).encode());
      old.append(new SelfPlayGame(4, 0, 1, empty, List.of()).encode());
    }

    assertThat(LabRun.of(folder, "selfplay --seed 6 --games 3 --out @old").err())
        .contains("played with --seed 5, not --seed 6");
    assertThat(LabRun.of(folder, PLAY + "--side-lines 2 --games 3 --out @old").err())
        .contains("format 1, which holds no side lines");
    assertThat(LabRun.succeed(folder, PLAY + "--games 3 --out @old")).contains(": 4 games");
    Journal.read(folder.resolve("old"), format1, SelfPlayGame::decode);
  }

  @Test
  void fiveCheckAndChess960GetAShareOfTheGames() throws IOException {
    List<String> starts = new ArrayList<>();
    SelfPlayFile.read(folder.resolve("all"), game -> starts.add(game.mainLine().fen()));

    assertThat(starts).filteredOn(fen -> fen.contains(" 5+5 ")).hasSizeBetween(3, 40);
    assertThat(starts)
        .filteredOn(fen -> !fen.matches(".*/R[^/]*R .*|r[^/]*r/.*"))
        .hasSizeBetween(3, 60);
  }

  @Test
  void shardsMergeIntoTheWholeRunWithNoGameTwice() {
    LabRun.succeed(folder, PLAY + "--games 9 --shard 1/2 --out @one");
    LabRun.succeed(folder, PLAY + "--games 9 --shard 2/2 --out @two");
    assertThat(LabRun.succeed(folder, "merge @one @two @one --out @both")).contains(": 9 games");
    assertThat(LabRun.succeed(folder, "merge @all --out @both")).contains(": 300 games");
  }

  @Test
  void otherGamesOfTheSameSeedAreNotDroppedInSilence() throws IOException {
    LabRun.succeed(folder, "selfplay --seed 5 --nodes 20 --games 4 --out @rival");
    byte[] all = Files.readAllBytes(folder.resolve("all"));

    assertThat(LabRun.of(folder, "merge @rival --out @all").err())
        .contains("rival is not merged", "other games of --seed 5");
    assertThat(folder.resolve("all")).hasBinaryContent(all);
    assertThat(LabRun.of(folder, "tune policy @all @rival --out @policy").err())
        .contains("rival: 4 games are left out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"train", "tune weights", "tune policy"})
  void noOutputReplacesGames(String command) throws IOException {
    byte[] all = Files.readAllBytes(folder.resolve("all"));

    assertThat(LabRun.of(folder, command + " @all --out @all").err())
        .contains("would replace games");
    assertThat(folder.resolve("all")).hasBinaryContent(all);
  }

  @Test
  void trainingLowersTheLossAndLeavesANetworkAndACurve() throws IOException {
    LabRun run = LabRun.of(folder, "train @all --width 32 --epochs 6 --batch 2048 --out @a.nnue");
    assertThat(trainingLosses(run)).hasSize(6);
    assertThat(trainingLosses(run).get(5)).isLessThan(trainingLosses(run).get(0));
    assertThat(NetworkFile.read(folder.resolve("a.nnue")).shape().width()).isEqualTo(32);
    assertThat(folder.resolve("a.nnue.training-0")).doesNotExist();
    assertThat(ImageIO.read(folder.resolve("a.nnue.png").toFile()).getWidth()).isPositive();
    assertThat(LabRun.succeed(folder, PLAY + "--games 2 --eval @a.nnue --out @next"))
        .contains("2 games");
  }

  @Test
  void theNetworkDoesNotDependOnTheThreads() {
    String train = "train @all --width 96 --epochs 1 --batch 2048 ";
    LabRun.succeed(folder, train + "--threads 1 --out @one.nnue");
    LabRun.succeed(folder, train + "--threads 3 --out @three.nnue");

    assertThat(folder.resolve("three.nnue")).hasSameBinaryContentAs(folder.resolve("one.nnue"));
  }

  @Test
  void aCheckpointRestoresItsOwnRunAndRefusesAnother() throws IOException {
    String train = "train @all --width 32 --out @b.nnue --epochs ";
    LabRun.succeed(folder, train + 2);
    byte[] network = Files.readAllBytes(folder.resolve("b.nnue"));
    Files.delete(folder.resolve("b.nnue"));
    assertThat(trainingLosses(LabRun.of(folder, train + 2))).isEmpty();
    assertThat(folder.resolve("b.nnue")).hasBinaryContent(network);
    assertThat(LabRun.of(folder, train + 3).err()).contains("belongs to the run");
  }

  @Test
  void tuningLeavesWeightsThatTheEngineReads() throws IOException {
    LabRun.succeed(folder, "tune weights @all --epochs 3 --out @weights");
    assertThat(Weights.parse(Files.readString(folder.resolve("weights"))).format())
        .isNotEqualTo(Weights.builtIn().format());
  }

  @Test
  void thePolicyLearnsWhichMovesArePlayed() {
    String out = LabRun.succeed(folder, "tune policy @all --out @policy");

    // A guess among 25 quiet moves would have a log loss of 3.2.
    assertThat(Double.parseDouble(out.split("log loss |, the", -1)[1])).isLessThan(2.9);
    assertThat(folder.resolve("policy")).hasSize((long) Short.BYTES * MoveFeature.WEIGHTS);
  }

  @Test
  void theWinModelPredictsBetterThanACoin() {
    // The other games are so weak that a score says little about their results.
    LabRun.succeed(folder, "selfplay --seed 5 --nodes 500 --games 200 --out @stronger");
    String out = LabRun.succeed(folder, "tune wdl @stronger");
    assertThat(Double.parseDouble(out.split("log loss ", 2)[1])).isLessThan(Math.log(2));
  }

  @Test
  void aFileOfAnotherKindIsRefusedByName() throws IOException {
    Files.writeString(folder.resolve("text"), "1. e4 e5 2. Bc4 *");
    LabRun run = LabRun.of(folder, "train @text --out @c.nnue");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("text is not a self-play file");
  }

  private static List<Double> trainingLosses(LabRun run) {
    assertThat(run.status()).as(run.err()).isZero();
    return Pattern.compile("training loss ([0-9.]+)")
        .matcher(run.err())
        .results()
        .map(match -> Double.valueOf(match.group(1)))
        .toList();
  }
}
