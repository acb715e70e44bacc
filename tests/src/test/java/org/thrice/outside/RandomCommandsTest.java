package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.thrice.Position;

/** The properties {@code thrice.commands} and {@code thrice.seed} make a longer or another run. */
class RandomCommandsTest {
  private static final int COMMANDS = Integer.getInteger("thrice.commands", 2000);
  private static final long SEED = Long.getLong("thrice.seed", 1);

  private static final Pattern OTHER_OUTPUT =
      Pattern.compile(
          "(id|option|info string) .*|uciok|"
              // From perft, d and eval.
              + "[a-h1-8qrn]+: \\d+|Nodes searched: \\d+|[1-8 ] ( .){8}"
              + "|(Checks given|Fen|Key|Final evaluation): .*|[A-Z][a-z ]+: +[+-]\\d+\\.\\d\\d|");

  private final Queue<Optional<Position>> unanswered = new ArrayDeque<>();
  private final List<String> searchOutput = new ArrayList<>();
  private int unconfirmed;

  @Test
  void everyGoGetsOneSoundAnswerAndNothingHangs(@TempDir Path folder) throws IOException {
    Path errors = folder.resolve("errors");
    Process process =
        Checkout.process(List.of(Checkout.LAUNCHER)).redirectError(errors.toFile()).start();
    try {
      UciClient engine = UciClient.of(process);
      talk(engine);
      engine.send("quit");
      assertThat(engine.awaitExit()).isZero();
      assertThat(engine.untilSilence(100)).isEmpty();
      assertThat(Checkout.withoutVectorWarning(errors)).isEmpty();
    } finally {
      process.destroyForcibly();
    }
  }

  private void talk(UciClient engine) {
    Random random = new Random(SEED);
    RandomCommands commands = new RandomCommands(random);
    for (int sent = 1; sent <= COMMANDS; sent++) {
      String command = commands.next();
      if (command.startsWith("go") && !command.startsWith("go perft")) {
        unanswered.add(commands.position());
      }
      unconfirmed += command.equals("isready") ? 1 : 0;
      engine.send(command);
      if (random.nextInt(4) == 0) {
        LockSupport.parkNanos(random.nextInt(random.nextInt(50) == 0 ? 30_000_000 : 2_000_000));
      }
      if (random.nextInt(40) == 0 || sent == COMMANDS) {
        settle(engine);
      }
    }
  }

  /** After a stop, all that is owed must come. */
  private void settle(UciClient engine) {
    engine.send("stop", "isready");
    unconfirmed++;
    while (unconfirmed > 0 || !unanswered.isEmpty()) {
      check(engine.until("").get(0));
    }
    assertThat(searchOutput).isEmpty();
  }

  private void check(String line) {
    assertThat(line).doesNotContain(" failed: ");
    if (line.equals("readyok")) {
      assertThat(unconfirmed--).isPositive();
    } else if (line.startsWith("info depth ")) {
      searchOutput.add(line);
    } else if (line.startsWith("bestmove ")) {
      searchOutput.add(line);
      assertThat(unanswered).as("a go for %s", line).isNotEmpty();
      unanswered
          .remove()
          .ifPresentOrElse(
              root -> new Answer(searchOutput).assertSoundFor(root),
              () -> assertThat(searchOutput).containsExactly("bestmove (none)"));
      searchOutput.clear();
    } else {
      assertThat(line).matches(OTHER_OUTPUT);
    }
  }
}
