package org.thrice.cli.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import org.thrice.io.Lines;

/** Asks the user for a line: with editing and history on a terminal, and plainly elsewhere. */
public interface Prompt extends Closeable {
  /**
   * Returns nothing at the end of the input, or at Ctrl-C on an empty line.
   *
   * @param question on a terminal it is asked again and again by another thread, and redrawn
   */
  Optional<String> ask(Supplier<String> question) throws IOException;

  /** Takes the words that Tab completes. */
  static Prompt open(Streams streams, Collection<String> words) throws IOException {
    return isOnTerminal(streams)
        ? new EditingPrompt(words)
        : new Plain(streams, new Lines(new InputStreamReader(streams.in(), streams.charset())));
  }

  static boolean isOnTerminal(Streams streams) {
    return streams.liveOut() && Streams.hasConsole();
  }

  /** For pipes, where nothing echoes the end of a line. */
  record Plain(Streams streams, Lines lines) implements Prompt {
    @Override
    public Optional<String> ask(Supplier<String> question) throws IOException {
      streams.print(question.get());
      Optional<String> line = Optional.ofNullable(lines.next());
      streams.print("\n");
      return line;
    }

    @Override
    public void close() throws IOException {
      lines.close();
    }
  }
}
