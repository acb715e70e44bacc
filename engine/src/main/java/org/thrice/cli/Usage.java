package org.thrice.cli;

import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks of flags that picocli can't make by itself. */
final class Usage {
  private Usage() {}

  static void requireRange(CommandSpec spec, String flag, long value, long least, long most) {
    require(
        spec,
        value >= least && value <= most,
        flag + " must be from " + least + " to " + most + ", not " + value);
  }

  static void requirePositive(CommandSpec spec, String flag, long value) {
    require(spec, value > 0, flag + " must be at least 1, not " + value);
  }

  static void requireFileName(CommandSpec spec, String flag, Path path) {
    require(spec, !path.toString().matches("-?"), flag + " needs the name of a file");
  }

  static void require(CommandSpec spec, boolean condition, String otherwise) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
