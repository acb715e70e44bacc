package org.thrice.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Checks of flags that picocli can't make by itself. */
final class Usage {
  private Usage() {}

  static void requireRange(CommandSpec spec, String flag, long value, long least, long most) {
    if (value < least || value > most) {
      throw new ParameterException(
          spec.commandLine(), flag + " must be from " + least + " to " + most + ", not " + value);
    }
  }
}
