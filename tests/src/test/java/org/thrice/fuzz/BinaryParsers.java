package org.thrice.fuzz;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.nnue.Aspect;
import org.thrice.eval.nnue.Features;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.eval.nnue.Shape;
import org.thrice.lab.job.Journal;
import org.thrice.lab.learn.Blend;
import org.thrice.lab.learn.TrainingGames;
import org.thrice.lab.selfplay.Line;
import org.thrice.lab.selfplay.SelfPlayFile;
import org.thrice.lab.selfplay.SelfPlayGame;
import org.thrice.notation.Fen;
import org.thrice.search.Scores;
import picocli.CommandLine;

/** A fuzzer can't guess a checksum, so each input is tried both bare and within a sound frame. */
final class BinaryParsers {
  private static final int MAX_RECORD_BYTES = 0xFFFF;
  private static final Shape SHAPE = new Shape(64, 32, "a".repeat(32), List.of(Aspect.CHECKS));
  private static final int WEIGHTS = new Features(SHAPE).size();
  private static final byte[] BLANK_NETWORK =
      NetworkFile.encode(SHAPE, new short[WEIGHTS], new int[0]);

  private static final Path GAMES =
      Path.of(System.getProperty("java.io.tmpdir"), "thrice-" + UUID.randomUUID() + ".games");
  private static final TrainingGames LESSONS =
      CommandLine.populateCommand(new TrainingGames(), GAMES.toString());

  private BinaryParsers() {}

  static byte[] soundGame() {
    int move = MoveGenerator.legalMoves(Fen.parse(Fen.START, Rules.THREE_CHECK))[0];
    Line line = new Line(Fen.START, IntList.of(move << 16));
    return new SelfPlayGame(1, 2, 1, line, List.of(line)).encode();
  }

  static boolean network(byte[] input) {
    byte[] overwritten = BLANK_NETWORK.clone();
    System.arraycopy(input, 0, overwritten, 0, Math.min(input.length, overwritten.length));
    // The numbers that are checked, the output weights, come last.
    short[] numbers = new short[WEIGHTS];
    int count = Math.min(input.length / Short.BYTES, numbers.length);
    ByteBuffer.wrap(input)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asShortBuffer()
        .get(numbers, numbers.length - count, count);
    evaluates(input);
    evaluates(overwritten);
    return evaluates(NetworkFile.encode(SHAPE, numbers, new int[0]));
  }

  private static boolean evaluates(byte[] file) {
    Network network;
    try {
      network = NetworkFile.decode(file);
    } catch (IllegalArgumentException refusal) {
      return false;
    }
    Board board = Fen.parse(Fen.START, Rules.THREE_CHECK);
    if (Scores.isDecisive(new Evaluation(network).get().evaluate(board))) {
      throw new AssertionError("an evaluation passes for a mate");
    }
    return true;
  }

  static boolean selfPlay(byte[] input) throws IOException {
    Files.write(GAMES, input);
    teachesAndDeletes();
    Journal.resume(GAMES, SelfPlayFile.FORMAT, record -> {}).close();
    Files.write(GAMES, input, StandardOpenOption.APPEND);
    teachesAndDeletes();
    try (Journal journal = Journal.resume(GAMES, SelfPlayFile.FORMAT, record -> {})) {
      journal.append(Arrays.copyOf(input, Math.min(input.length, MAX_RECORD_BYTES)));
    }
    return teachesAndDeletes();
  }

  private static boolean teachesAndDeletes() throws IOException {
    try {
      LESSONS.read(new Blend(), (board, lesson) -> {});
      return true;
    } catch (IOException refusal) {
      return false;
    } finally {
      Files.delete(GAMES);
    }
  }
}
