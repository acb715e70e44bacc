package org.thrice.cli;

import org.thrice.ThriceException;
import org.thrice.Version;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The command line. The exit status is 0 when done, 1 for bad input, and 2 for wrong usage. */
@Command(
    name = "thrice",
    description = "A Three-Check chess engine and analyst. With no arguments it speaks UCI.",
    mixinStandardHelpOptions = true,
    versionProvider = Cli.VersionLine.class,
    scope = ScopeType.INHERIT,
    subcommands = {PerftCommand.class, BenchCommand.class})
public final class Cli {
  private Cli() {}

  /** Runs a command, and returns its exit status. */
  public static int run(String... args) {
    return commandLine().execute(args);
  }

  static CommandLine commandLine() {
    return new CommandLine(new Cli())
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              Object cause = failure instanceof ThriceException ? failure.getMessage() : failure;
              command.getErr().println("thrice: " + cause);
              return 1;
            });
  }

  static final class VersionLine implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {Version.describe()};
    }
  }
}
