package org.thrice.lab.match;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.thrice.lab.job.Positive;
import org.thrice.lab.match.TimeControl.ClockConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say who plays a match, and how much each may think. */
final class EngineOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--first", required = true, description = Contender.HELP)
  String first;

  @Option(names = "--second", required = true, description = "Its opponent.")
  String second;

  @Option(names = "--option", paramLabel = "NAME=VALUE", description = "For both engines.")
  Map<String, String> sharedOptions = new LinkedHashMap<>();

  @Option(names = "--first-option", paramLabel = "NAME=VALUE", description = "For the first.")
  Map<String, String> firstOptions = new LinkedHashMap<>();

  @Option(names = "--second-option", paramLabel = "NAME=VALUE", description = "For the second.")
  Map<String, String> secondOptions = new LinkedHashMap<>();

  @Option(
      names = "--clock",
      converter = ClockConverter.class,
      description = "As 10+0.1 or 40/60, in seconds.")
  @Nullable TimeControl clock;

  @Option(names = "--first-clock", converter = ClockConverter.class, description = "Its own.")
  @Nullable TimeControl firstClock;

  @Option(names = "--second-clock", converter = ClockConverter.class, description = "Its own.")
  @Nullable TimeControl secondClock;

  @Option(
      names = "--nodes",
      converter = Positive.class,
      description = "For each move, in place of a clock.")
  @Nullable Integer nodes;

  @Option(names = "--first-nodes", converter = Positive.class, description = "Its own.")
  @Nullable Integer firstNodes;

  @Option(names = "--second-nodes", converter = Positive.class, description = "Its own.")
  @Nullable Integer secondNodes;

  Contender first() {
    return Contender.of(first, sharedOptions, firstOptions, control(firstClock, firstNodes));
  }

  Contender second() {
    return Contender.of(second, sharedOptions, secondOptions, control(secondClock, secondNodes));
  }

  private TimeControl control(@Nullable TimeControl ownClock, @Nullable Integer ownNodes) {
    return ownClock == null && ownNodes == null ? either(clock, nodes) : either(ownClock, ownNodes);
  }

  private TimeControl either(@Nullable TimeControl clock, @Nullable Integer nodes) {
    if (clock != null && nodes == null) {
      return clock;
    }
    if (clock == null && nodes != null) {
      return TimeControl.ofNodes(nodes);
    }
    throw new ParameterException(
        spec.commandLine(), "give either --clock or --nodes, for both engines or for each");
  }
}
