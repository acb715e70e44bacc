package org.thrice.lab;

import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.CompletionException;
import org.thrice.io.FileFaults;
import org.thrice.lab.match.MatchCommand;
import org.thrice.lab.match.OpeningsCommand;
import org.thrice.lab.selfplay.SelfPlayCommand;
import org.thrice.lab.train.TrainCommand;
import org.thrice.lab.tune.TuneCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The lab's entry point. */
@Command(
    name = "lab",
    description = "Makes Thrice stronger, and measures whether it worked.",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      MatchCommand.class,
      OpeningsCommand.class,
      SelfPlayCommand.class,
      TuneCommand.class,
      TrainCommand.class,
      MergeCommand.class,
      JmhCommand.class,
    })
public final class Lab {
  private Lab() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  public static CommandLine commandLine() {
    return new CommandLine(new Lab())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              command.getErr().println("lab: " + describe(failure));
              return 1;
            });
  }

  private static String describe(Throwable failure) {
    boolean wrapper =
        failure instanceof UncheckedIOException || failure instanceof CompletionException;
    if (wrapper && failure.getCause() != null) {
      return describe(failure.getCause());
    }
    if (failure instanceof FileSystemException fault) {
      return fault.getFile() + ": " + FileFaults.reason(fault);
    }
    return failure.getMessage() == null ? failure.toString() : failure.getMessage();
  }
}
