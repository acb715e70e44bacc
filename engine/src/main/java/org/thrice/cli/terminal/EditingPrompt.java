package org.thrice.cli.terminal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.TerminalBuilder;

/** The prompt on a terminal, with editing, history and completion. */
final class EditingPrompt implements Prompt {
  private static final String REFRESH = "refresh-question";
  private static final int REFRESH_MILLIS = 200;

  private final LineReaderImpl reader;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private volatile String shown = "";

  EditingPrompt(Collection<String> words) throws IOException {
    reader =
        new LineReaderImpl(
            TerminalBuilder.builder().system(true).dumb(true).nativeSignals(false).build());
    reader.setCompleter(new StringsCompleter(words));
    // Otherwise the ! of an annotated move would recall an earlier line.
    reader.setOpt(LineReader.Option.DISABLE_EVENT_EXPANSION);
  }

  @Override
  public Optional<String> ask(Supplier<String> question) {
    Future<?> refreshing = keepFresh(question);
    try {
      return read(question);
    } finally {
      refreshing.cancel(false);
    }
  }

  @Override
  public void close() throws IOException {
    timer.shutdown();
    reader.getTerminal().close();
  }

  /** As in a shell, Ctrl-C on a line with text starts a new line. The up arrow brings it back. */
  private Optional<String> read(Supplier<String> question) {
    while (true) {
      try {
        shown = question.get();
        return Optional.of(reader.readLine(shown));
      } catch (EndOfFileException e) {
        return Optional.empty();
      } catch (UserInterruptException e) {
        if (e.getPartialLine().isBlank()) {
          return Optional.empty();
        }
        reader.getHistory().add(e.getPartialLine());
      }
    }
  }

  /** A widget runs under the reader's lock, and so never in the middle of a key's work. */
  private Future<?> keepFresh(Supplier<String> question) {
    reader.getWidgets().put(REFRESH, () -> redraw(question.get()));
    return timer.scheduleWithFixedDelay(this::tick, REFRESH_MILLIS, REFRESH_MILLIS, MILLISECONDS);
  }

  private void tick() {
    if (reader.isReading()) {
      reader.callWidget(REFRESH);
    }
  }

  private boolean redraw(String question) {
    if (!question.equals(shown)) {
      shown = question;
      reader.setPrompt(question);
      reader.redisplay();
    }
    return true;
  }
}
