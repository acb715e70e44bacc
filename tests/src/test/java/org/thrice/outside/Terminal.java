package org.thrice.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Thrice on a pseudo-terminal, which util-linux's {@code script} provides, and a user at it. */
final class Terminal implements AutoCloseable {
  static final String CTRL_A = "\001";
  static final String CTRL_C = "\003";
  static final String CTRL_D = "\004";
  static final String UP = "\033OA";

  private static final int GIVE_UP_SECONDS = 120;
  private static final Pattern ESCAPES = Pattern.compile("\033(?:\\[[?\\d;]*[A-Za-z]|[=>])|\r");

  /** JLine turns on bracketed paste when it starts to read a line. */
  private static final String READING = "\033[?2004h";

  private final Process process;
  private final Reader screen;
  private final Writer keyboard;
  private final StringBuilder written = new StringBuilder();

  /** Takes the arguments as a shell would. */
  Terminal(Path folder, String arguments) throws IOException {
    // A build in the background passes on that Ctrl-C is ignored.
    String command = "stty rows 24 cols 80; exec env --default-signal=INT \"$THRICE\" " + arguments;
    ProcessBuilder builder =
        Checkout.process(List.of(Checkout.program("script"), "-qec", command, "/dev/null"));
    builder.environment().putAll(Map.of("TERM", "xterm-256color", "LC_ALL", "C.UTF-8"));
    builder.environment().putAll(Map.of("SHELL", "/bin/sh", "THRICE", Checkout.LAUNCHER));
    process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    screen = process.inputReader(UTF_8);
    keyboard = process.outputWriter(UTF_8);
    CompletableFuture.delayedExecutor(GIVE_UP_SECONDS, TimeUnit.SECONDS).execute(this::close);
  }

  /** Waits for each text in turn, whatever its colours. */
  Terminal sees(String... texts) throws IOException {
    for (String text : texts) {
      int from = written.length();
      while (!plain(written.substring(from)).contains(text)) {
        readOne(text);
      }
    }
    return this;
  }

  /** Waits for the next prompt, and presses keys. */
  Terminal types(String keys) throws IOException {
    int from = written.length();
    while (written.indexOf(READING, from) < 0) {
      readOne("a prompt");
    }
    return presses(keys);
  }

  Terminal enters(String line) throws IOException {
    return types(line + "\r");
  }

  /** Presses keys at once. */
  Terminal presses(String keys) throws IOException {
    keyboard.write(keys);
    keyboard.flush();
    return this;
  }

  void endsWell() throws InterruptedException {
    assertThat(process.waitFor()).as(plain(written)).isZero();
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  private void readOne(String awaited) throws IOException {
    int next = screen.read();
    if (next < 0) {
      throw new AssertionError("'" + awaited + "' did not follow:\n" + plain(written));
    }
    written.append((char) next);
  }

  private static String plain(CharSequence text) {
    return ESCAPES.matcher(text).replaceAll("");
  }
}
