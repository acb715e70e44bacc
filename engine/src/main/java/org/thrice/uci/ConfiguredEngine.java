package org.thrice.uci;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.thrice.Engine;
import org.thrice.Solver;

/** The engine, the solver and the book as the options set them up, each when it is first needed. */
final class ConfiguredEngine {
  /** The solver's table comes on top of the search's, so it stays small whatever Hash says. */
  private static final int SOLVER_HASH_MEGABYTES = 16;

  final OwnBook book;
  private final OptionValues options;
  private @Nullable Engine engine;
  private @Nullable Solver solver;

  ConfiguredEngine(OptionValues options) {
    this.options = options;
    book = new OwnBook(options);
  }

  Engine get() {
    if (engine == null) {
      engine = new Engine();
    }
    return engine;
  }

  Solver solver() {
    if (solver == null) {
      int threads = options.number(Option.THREADS);
      solver = new Solver(Engine.fittingHash(SOLVER_HASH_MEGABYTES, threads), threads);
    }
    return solver;
  }

  /** Passes an option on to the engine, which may refuse it. */
  void apply(Option option, String value) {
    switch (option) {
      case HASH -> setHash(Integer.parseInt(value));
      case THREADS -> setThreads(Integer.parseInt(value));
      case CLEAR_HASH -> get().newGame();
      case USE_NNUE -> get().setUseNetwork(Boolean.parseBoolean(value));
      case EVAL_FILE -> get().setNetworkFile(value.isEmpty() ? null : Path.of(value));
      case OWN_BOOK, BOOK_FILE -> book.apply(option, value);
      default -> {}
    }
  }

  /** Analysis mode overrides any handicap. An infinite search only does without variety. */
  void setStrength(boolean infinite) {
    boolean analysing = options.isOn(Option.ANALYSE_MODE);
    get().setOpeningVariety(!analysing && !infinite && options.isOn(Option.OPENING_VARIETY));
    if (analysing) {
      get().setSkillLevel(Engine.MAX_SKILL_LEVEL);
    } else if (options.isOn(Option.LIMIT_STRENGTH)) {
      get().setElo(options.number(Option.ELO));
    } else {
      get().setSkillLevel(options.number(Option.SKILL_LEVEL));
    }
  }

  private void setThreads(int count) {
    solver = null;
    get().setThreads(count);
  }

  private void setHash(int megabytes) {
    try {
      get().setHash(megabytes);
    } finally {
      // This gives the old table's memory back to the system.
      System.gc();
    }
  }
}
