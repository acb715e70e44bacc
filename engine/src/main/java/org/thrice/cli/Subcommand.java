package org.thrice.cli;

import org.thrice.cli.terminal.Streams;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: its place in the command line, and through that the streams. */
abstract class Subcommand {
  @Spec CommandSpec spec;

  final Streams streams() {
    return Cli.streams(spec);
  }
}
