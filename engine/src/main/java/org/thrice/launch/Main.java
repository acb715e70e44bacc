package org.thrice.launch;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.thrice.cli.Cli;
import org.thrice.uci.Session;

/** Speaks UCI when there are no arguments, and otherwise runs a command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      System.exit(Cli.run(args));
    }
    // Unlike System.out, the bare stream reports that the client has gone.
    System.exit(new Session(System.in, new FileOutputStream(FileDescriptor.out)).run());
  }
}
