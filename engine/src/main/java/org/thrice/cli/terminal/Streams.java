package org.thrice.cli.terminal;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.thrice.io.Printable;
import org.thrice.report.text.Style;

/**
 * The standard streams of a command, and what they can show.
 *
 * @param liveOut whether standard output is a terminal on which text can be redrawn
 * @param liveErr the same for standard error
 */
public record Streams(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Charset charset,
    Style style,
    boolean liveOut,
    boolean liveErr) {
  public static Streams ofProcess() {
    boolean liveOut = isLive("out");
    Charset charset = liveOut ? terminalCharset() : StandardCharsets.UTF_8;
    boolean colour = liveOut && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    return new Streams(
        System.in,
        // Unlike System.out, the bare stream reports a full disk or a closed pipe.
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        charset,
        new Style(colour, charset.equals(StandardCharsets.UTF_8)),
        liveOut,
        isLive("err"));
  }

  /** Writes a result at once. */
  public void print(String text) {
    try {
      out.write(text.getBytes(charset));
    } catch (IOException e) {
      throw new UncheckedIOException("can't write to standard output", e);
    }
  }

  /** Writes a message for the user, on one line whatever it quotes. */
  public void note(String message) {
    printAside("thrice: " + Printable.of(message) + "\n");
  }

  /** Writes to standard error. */
  public void printAside(String text) {
    try {
      err.write(text.getBytes(charset));
      err.flush();
    } catch (IOException ignored) {
      // There is nowhere left to say so, and the results may still be wanted.
    }
  }

  /** The launcher can tell the streams apart; Java knows only if input and output both are one. */
  private static boolean isLive(String stream) {
    String told = System.getProperty("thrice.terminal." + stream);
    boolean terminal = told == null ? hasConsole() : Boolean.parseBoolean(told);
    String kind = System.getenv("TERM");
    // The old Windows console sets neither variable, and would show escape codes as text.
    return terminal && (kind == null ? System.getenv("WT_SESSION") != null : !kind.equals("dumb"));
  }

  /** Tells whether a person is typing and reading. */
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test.
  static boolean hasConsole() {
    Console console = System.console();
    try {
      // Java 22 to 24 have a console for redirected streams too, and this method to tell.
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  private static Charset terminalCharset() {
    try {
      String ofLocale = System.getProperty("native.encoding", "UTF-8");
      return Charset.forName(
          System.getProperty(
              "stdout.encoding", System.getProperty("sun.stdout.encoding", ofLocale)));
    } catch (IllegalArgumentException unknown) {
      return StandardCharsets.UTF_8;
    }
  }
}
