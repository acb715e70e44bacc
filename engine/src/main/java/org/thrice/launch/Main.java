package org.thrice.launch;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import java.util.Set;
import org.thrice.cli.Cli;
import org.thrice.uci.Session;

/** Picks the front end: UCI with no arguments or with {@code uci} or {@code go}, else a command. */
public final class Main {
  private static final Set<String> UCI_WORDS = Set.of("uci", "go");
  private static final Set<String> HELP_WORDS = Set.of("help", "--help", "-h");

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(List.of(args)));
  }

  private static int run(List<String> args) {
    if (args.isEmpty() || args.equals(List.of("uci"))) {
      return session().run();
    }
    if (asksForUciHelp(args)) {
      return session().runArguments(List.of("help"));
    }
    if (args.get(0).equals("uci")) {
      return session().runArguments(args.subList(1, args.size()));
    }
    // Stockfish also takes a quoted "go depth 10".
    if (args.get(0).equals("go") || args.get(0).startsWith("go ")) {
      return session().runArguments(args);
    }
    return Cli.run(args.toArray(new String[0]));
  }

  /** As in {@code thrice help uci} or {@code thrice go --help}. */
  private static boolean asksForUciHelp(List<String> args) {
    return args.size() == 2
        && args.stream().anyMatch(UCI_WORDS::contains)
        && args.stream().anyMatch(HELP_WORDS::contains);
  }

  private static Session session() {
    // Unlike System.out, the bare stream reports that the client has gone.
    return new Session(System.in, new FileOutputStream(FileDescriptor.out));
  }
}
