package org.thrice.lab.learn;

import java.nio.file.Path;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Workers;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every command with a {@link Trainer} has. */
public final class TrainingOptions {
  @Mixin TrainingGames games;
  @Mixin Blend blend;

  @Option(
      names = "--out",
      required = true,
      description = "The result. OUT.checkpoint and the loss curve OUT.png are kept beside it.")
  Path out;

  @Option(names = "--epochs", converter = Positive.class, description = "Passes over the data.")
  int epochs = 12;

  @Option(names = "--batch", converter = Positive.class, description = "Positions for each step.")
  int batch = 16_384;

  @Option(names = "--seed", description = "For the first weights and the shuffle.")
  long seed = 1;

  @Option(names = "--threads", converter = Positive.class, description = "Threads.")
  int threads = Workers.cores();

  public Path out() {
    return out;
  }

  public Path checkpoint() {
    return Path.of(out + ".checkpoint");
  }

  public long seed() {
    return seed;
  }
}
