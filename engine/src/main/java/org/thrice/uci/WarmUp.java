package org.thrice.uci;

import org.thrice.Signal;

/** Does before a game what would otherwise happen on the clock: loading, allocating, compiling. */
final class WarmUp {
  private final ConfiguredEngine engine;
  private final OptionValues options;
  private boolean needed = true;
  private boolean classesLoaded;

  WarmUp(ConfiguredEngine engine, OptionValues options) {
    this.engine = engine;
    this.options = options;
  }

  boolean isNeeded() {
    return needed;
  }

  void request() {
    needed = true;
  }

  /** Once a game has begun, an "isready" may come on the clock, so it is too late to warm up. */
  void cancel() {
    needed = false;
  }

  void optionChanged(Option option) {
    switch (option) {
      case VARIANT, THREADS, USE_NNUE, EVAL_FILE -> request();
      default -> {}
    }
  }

  /** Does only what a search would have to do first in any case: loading and allocating. */
  void load() {
    if (!classesLoaded) {
      classesLoaded = true;
      playSilentMove();
    }
    Signal stopped = new Signal();
    stopped.stop();
    engine.get().warmUp(options.variant(), stopped);
  }

  /** Does nothing if the engine is warm. If it is stopped, the next call takes it up again. */
  void run(Signal signal) {
    if (!isNeeded() || signal.isStopped()) {
      return;
    }
    load();
    engine.get().warmUp(options.variant(), signal);
    needed = signal.isStopped();
    if (!needed) {
      // This moves the new tables to the old generation, where no later collection copies them.
      System.gc();
    }
  }

  /** Loads the code around the search, with an engine of its own so as to change no result. */
  private static void playSilentMove() {
    OptionValues defaults = new OptionValues();
    CurrentPosition position = new CurrentPosition(defaults, note -> {});
    position.set(new Tokenizer("startpos moves e2e4"));
    new SearchRunner(Connection.silent(), new ConfiguredEngine(defaults), defaults)
        .run(position, new PendingSearch(new GoCommand(new Tokenizer("btime 1000 depth 2"))));
  }
}
