package org.thrice.uci;

import static org.thrice.io.Printable.quote;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.thrice.Signal;
import org.thrice.debug.Display;
import org.thrice.uci.JobQueue.Kind;

/**
 * Acts on each command, on the input thread.
 *
 * <p>It deals with {@code stop} and {@code ponderhit} itself, and queues all that touches the
 * engine or the position. So a command that comes during a search takes effect after it.
 */
final class Dispatcher {
  final WarmUpScheduler warmUpScheduler;
  private final Connection client;
  private final JobQueue jobs;
  private @Nullable PendingSearch lastSearch;

  // These are used only within jobs, on the engine thread.
  private final OptionValues options = new OptionValues();
  private final ConfiguredEngine engine = new ConfiguredEngine(options);
  private final CurrentPosition position;
  private final WarmUp warmUp = new WarmUp(engine, options);
  private final SearchRunner searches;

  Dispatcher(Connection client, JobQueue jobs) {
    this.client = client;
    position = new CurrentPosition(options, client::sendInfo);
    this.jobs = jobs;
    warmUpScheduler = new WarmUpScheduler(client, jobs, warmUp);
    searches = new SearchRunner(client, engine, options);
  }

  /** Returns false for {@code quit}. */
  boolean execute(String line) {
    Tokenizer tokens = new Tokenizer(line);
    String firstWord = tokens.peek();
    if (firstWord.startsWith("#")) {
      return true;
    }
    Command command = Command.find(tokens).orElse(null);
    if (line.length() > Connection.MAX_LINE_LENGTH) {
      refuseLongLine(command);
    } else if (command != null) {
      client.runReportingErrors(() -> dispatch(command, tokens));
    } else if (!firstWord.isEmpty()) {
      client.sendError("unknown command " + quote(firstWord) + "; try 'help'");
    }
    return command != Command.QUIT;
  }

  /** Tells whether a search holds its move back until {@code stop} or {@code ponderhit}. */
  boolean isHoldingMove() {
    return lastSearch != null && !lastSearch.isReleased();
  }

  private void dispatch(Command command, Tokenizer tokens) {
    switch (command) {
      case UCI -> identify();
      case ISREADY -> warmUpScheduler.onIsReady();
      case SETOPTION -> setOption(OptionCommand.parse(tokens));
      case UCINEWGAME -> newGame();
      case POSITION -> jobs.add(() -> position.set(tokens));
      case GO -> go(tokens);
      case STOP -> jobs.stop(Kind.SEARCH, Kind.SHORT_BENCHMARK, Kind.LONG_BENCHMARK);
      case PONDERHIT -> ponderHit();
      case D -> jobs.add(() -> client.send(Display.position(position.get())));
      case EVAL -> jobs.add(() -> client.send(Display.evaluation(position.get(), engine.get())));
      case FLIP -> jobs.add(position::flip);
      case BENCH -> bench(BenchCommand.parse(tokens));
      case HELP -> client.send(Command.help());
      case DEBUG, REGISTER, QUIT -> {}
    }
  }

  private void refuseLongLine(@Nullable Command command) {
    client.sendError("the line is longer than " + Connection.MAX_LINE_LENGTH + " characters");
    if (command == Command.POSITION) {
      jobs.add(position::clear);
    } else if (command == Command.GO) {
      go(new Tokenizer(""));
    }
  }

  private void identify() {
    client.send(Replies.identification());
    warmUpScheduler.onUci();
  }

  private void setOption(OptionCommand command) {
    if (command.option() == Option.DEBUG_LOG_FILE) {
      // At once, so that the log has the very next line.
      client.log.switchTo(command.value());
    } else {
      jobs.add(() -> applyOption(command.option(), command.value()));
    }
  }

  private void applyOption(Option option, String value) {
    engine.apply(option, value);
    if (options.set(option, value)) {
      warmUp.optionChanged(option);
      position.optionChanged(option);
    }
  }

  private void newGame() {
    warmUpScheduler.onNewGame();
    jobs.add(
        () -> {
          engine.get().newGame();
          warmUp.request();
        });
  }

  private void go(Tokenizer tokens) {
    if (tokens.peek().equals("perft")) {
      PerftCommand perft = PerftCommand.parse(tokens);
      addBenchmark(perft.isShort(), signal -> perft.run(position.get(), signal));
      return;
    }
    PendingSearch search = new PendingSearch(new GoCommand(tokens));
    // The clock is running, so nothing may keep the search waiting.
    jobs.stopLongJobs();
    warmUpScheduler.onSearch();
    lastSearch = search;
    jobs.add(
        Kind.SEARCH,
        search::stop,
        () -> {
          warmUp.cancel();
          return List.of(searches.run(position, search));
        });
  }

  private void bench(BenchCommand bench) {
    addBenchmark(bench.isShort(), signal -> bench.run(engine.get(), signal));
  }

  private void addBenchmark(boolean isShort, Function<Signal, List<String>> benchmark) {
    jobs.stop(Kind.SEARCH);
    Signal signal = new Signal();
    Kind kind = isShort ? Kind.SHORT_BENCHMARK : Kind.LONG_BENCHMARK;
    jobs.add(kind, signal::stop, () -> benchmark.apply(signal));
  }

  private void ponderHit() {
    if (lastSearch != null) {
      lastSearch.ponderHit();
    }
  }
}
