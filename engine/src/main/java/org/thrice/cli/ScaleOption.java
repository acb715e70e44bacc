package org.thrice.cli;

import org.thrice.review.Scale;
import picocli.CommandLine.Option;

/** The flag of every command that judges a person's moves. */
final class ScaleOption {
  @Option(
      names = "--scale",
      paramLabel = "NAME",
      description = "Whose results the chances stand for: people (the default) or engine.")
  Scale scale = Scale.PEOPLE;
}
