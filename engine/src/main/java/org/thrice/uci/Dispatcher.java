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
  private final Connection client;
  private final JobQueue jobs;
  private @Nullable PendingSearch lastSearch;

  // These are used only within jobs, on the engine thread.
  private final OptionValues options = new OptionValues();
  private final ConfiguredEngine engine = new ConfiguredEngine(options);
  private final CurrentPosition position = new CurrentPosition(options);
  private final WarmUp warmUp = new WarmUp(engine, options);
  private final SearchRunner searches;

  Dispatcher(Connection client) {
    this.client = client;
    jobs = new JobQueue(client);
    searches = new SearchRunner(client, engine, options);
  }

  /** Returns false for {@code quit}. */
  boolean execute(String line) {
    Tokenizer tokens = new Tokenizer(line);
    String command = tokens.next();
    if (line.length() > Connection.MAX_LINE_LENGTH) {
      refuseLongLine(command);
    } else if (!command.equals("quit")) {
      client.runReportingErrors(() -> dispatch(command, tokens));
    }
    return !command.equals("quit");
  }

  /** Stops what could go on for long, and waits for the rest. */
  void shutDown() throws InterruptedException {
    stopLongJobs();
    jobs.shutDown();
  }

  private void dispatch(String command, Tokenizer tokens) {
    switch (command) {
      case "uci" -> client.send(Replies.identification());
      case "isready" -> confirmReady();
      case "setoption" -> setOption(OptionCommand.parse(tokens));
      case "ucinewgame" -> jobs.add(this::newGame);
      case "position" -> jobs.add(() -> position.set(tokens));
      case "go" -> go(tokens);
      case "stop" -> jobs.stop(Kind.SEARCH, Kind.SHORT_BENCHMARK, Kind.LONG_BENCHMARK);
      case "ponderhit" -> ponderHit();
      case "d" -> jobs.add(() -> client.send(Display.position(position.get())));
      case "eval" -> jobs.add(() -> client.send(Display.evaluation(position.get(), engine.get())));
      case "bench" -> bench(BenchCommand.parse(tokens));
      case "", "debug", "register" -> {}
      default -> throw new BadCommand("unknown command " + quote(command));
    }
  }

  private void refuseLongLine(String command) {
    client.sendInfo("the line is longer than " + Connection.MAX_LINE_LENGTH + " characters");
    if (command.equals("position")) {
      jobs.add(position::clear);
    } else if (command.equals("go")) {
      go(new Tokenizer(""));
    }
  }

  private void confirmReady() {
    if (jobs.isBlocked()) {
      client.send("readyok");
      return;
    }
    Signal signal = new Signal();
    jobs.add(
        Kind.WARM_UP,
        signal::stop,
        () -> {
          client.runReportingErrors(() -> warmUp.run(signal));
          return List.of("readyok");
        });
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
    engine.get().newGame();
    warmUp.request();
  }

  private void go(Tokenizer tokens) {
    if (tokens.peek().equals("perft")) {
      PerftCommand perft = PerftCommand.parse(tokens);
      addBenchmark(perft.isShort(), signal -> perft.run(position.get(), signal));
      return;
    }
    PendingSearch search = new PendingSearch(new GoCommand(tokens));
    stopLongJobs();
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

  /** Clears the way for a search, whose clock is running, or for the end. */
  private void stopLongJobs() {
    jobs.stop(Kind.WARM_UP, Kind.SEARCH, Kind.LONG_BENCHMARK);
  }
}
