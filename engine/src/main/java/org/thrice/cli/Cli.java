package org.thrice.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import org.thrice.ThriceException;
import org.thrice.Version;
import org.thrice.cli.terminal.Streams;
import org.thrice.io.FileFaults;
import org.thrice.io.Printable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. The exit status is 0 when done, 1 for bad input, and 2 for wrong usage. */
@Command(
    name = "thrice",
    description = "A Three-Check chess engine and analyst. With no arguments it speaks UCI.",
    mixinStandardHelpOptions = true,
    versionProvider = Cli.VersionLine.class,
    abbreviateSynopsis = true,
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  thrice analyse \"e4 e6 d4 Bb4+\"",
      "  thrice review game.pgn --html game.html",
      "  thrice uci \"position startpos moves e2e4\" \"go depth 10\"",
      "  thrice go depth 10",
      "  thrice help solve"
    },
    scope = ScopeType.INHERIT,
    subcommands = {
      AnalyseCommand.class,
      ExploreCommand.class,
      SolveCommand.class,
      ReviewCommand.class,
      DrillCommand.class,
      PlayCommand.class,
      BookCommand.class,
      PerftCommand.class,
      BenchCommand.class,
      CommandLine.HelpCommand.class
    })
public final class Cli {
  private final Streams streams;

  /** For the generators of the man page and of shell completion. */
  Cli() {
    this(Streams.ofProcess());
  }

  private Cli(Streams streams) {
    this.streams = streams;
  }

  /** Runs a command, and returns its exit status. */
  public static int run(String... args) {
    return run(Streams.ofProcess(), args);
  }

  static int run(Streams streams, String... args) {
    // A PrintWriter would hide a failure to write, so picocli's own texts are collected first.
    StringWriter help = new StringWriter();
    try {
      int status = commandLine(streams).setOut(new PrintWriter(help)).execute(args);
      streams.print(help.toString());
      return status;
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      return fail(streams, e);
    }
  }

  /** Returns the streams of the command that a subcommand or a mixin belongs to. */
  static Streams streams(CommandSpec spec) {
    return ((Cli) spec.root().userObject()).streams;
  }

  private static CommandLine commandLine(Streams streams) {
    return new CommandLine(new Cli(streams))
        .setExpandAtFiles(false)
        .setColorScheme(
            Help.defaultColorScheme(streams.style().colour() ? Help.Ansi.ON : Help.Ansi.OFF))
        .setParameterExceptionHandler((mistake, args) -> explainUsage(streams, mistake))
        .setExecutionExceptionHandler((failure, command, parsed) -> fail(streams, failure));
  }

  private static int explainUsage(Streams streams, ParameterException mistake) {
    streams.note(String.valueOf(mistake.getMessage()));
    if (mistake instanceof UnmatchedArgumentException unknown
        && !unknown.getSuggestions().isEmpty()) {
      streams.printAside(
          Printable.of("Did you mean " + unknown.getSuggestions().get(0) + "?") + "\n");
    }
    String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
    streams.printAside("See '" + command + " --help'.\n");
    return ExitCode.USAGE;
  }

  private static int fail(Streams streams, Throwable failure) {
    if (failure instanceof Failure || failure instanceof ThriceException) {
      streams.note(String.valueOf(failure.getMessage()));
    } else if (failure instanceof UncheckedIOException e && e.getCause() != null) {
      streams.note(e.getMessage() + ": " + FileFaults.reason(e.getCause()));
    } else if (failure instanceof OutOfMemoryError) {
      streams.note("there is not enough memory; try a smaller --hash or fewer --threads");
    } else {
      streams.note("internal error: " + failure);
    }
    return ExitCode.SOFTWARE;
  }

  static final class VersionLine implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {Version.describe()};
    }
  }
}
