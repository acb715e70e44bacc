package org.thrice.cli.terminal;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.TerminalBuilder;
import org.thrice.io.Lines;

/** Asks the player for a line: with editing and history on a terminal, and plainly elsewhere. */
public interface Prompt extends Closeable {
  /** Returns nothing at the end of the input, or at Ctrl-C. */
  Optional<String> ask(String question) throws IOException;

  static Prompt open(Streams streams) throws IOException {
    if (!streams.liveOut() || !Streams.hasConsole()) {
      Lines lines =
          new Lines(new BufferedReader(new InputStreamReader(streams.in(), streams.charset())));
      return new Plain(streams, lines);
    }
    return new Editing(
        LineReaderBuilder.builder()
            .terminal(
                TerminalBuilder.builder().system(true).dumb(true).nativeSignals(false).build())
            // Otherwise the ! of an annotated move would recall an earlier line.
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .build());
  }

  /** For a terminal. */
  record Editing(LineReader reader) implements Prompt {
    @Override
    public Optional<String> ask(String question) {
      try {
        return Optional.of(reader.readLine(question));
      } catch (UserInterruptException | EndOfFileException e) {
        return Optional.empty();
      }
    }

    @Override
    public void close() throws IOException {
      reader.getTerminal().close();
    }
  }

  /** For pipes, where nothing echoes the end of a line. */
  record Plain(Streams streams, Lines lines) implements Prompt {
    @Override
    public Optional<String> ask(String question) throws IOException {
      streams.print(question);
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
