package org.thrice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Board;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.nnue.Kernels;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;
import org.thrice.io.FileFaults;
import org.thrice.search.Control;
import org.thrice.search.MoveChooser;
import org.thrice.search.Parameters;
import org.thrice.search.Report;
import org.thrice.search.Skill;
import org.thrice.search.ThreadPool;
import org.thrice.search.WarmUp;

/**
 * Searches positions. Engines share nothing, so any number can work in one JVM.
 *
 * <p>An engine does one thing at a time: a call waits for the one before it. A search runs on the
 * calling thread, and is stopped from another through its {@link Signal}. With one thread, full
 * strength and a limit on depth or nodes, a new engine always gives the same result.
 */
public final class Engine implements AutoCloseable {
  /** The most threads that can search. */
  public static final int MAX_THREADS = ThreadPool.MAX_THREADS;

  /** The skill level of full strength. */
  public static final int MAX_SKILL_LEVEL = Skill.FULL_STRENGTH;

  /** The lowest rating to offer a user. */
  public static final int MIN_ELO = Skill.MIN_ELO;

  /** The highest rating to offer a user. */
  public static final int MAX_ELO = Skill.MAX_ELO;

  private static final int DEFAULT_HASH_MEGABYTES = 16;

  /** For a thread's histories and stacks. A test holds that this is enough. */
  static final int MEGABYTES_PER_THREAD = 4;

  private final ExecutorService helperThreads = Executors.newCachedThreadPool(Engine::helperThread);
  private final ThreadPool pool =
      new ThreadPool(
          Evaluation.HANDCRAFTED,
          Parameters.standard(),
          Memory.fit(DEFAULT_HASH_MEGABYTES, 0),
          helperThreads);
  private final MoveChooser chooser = new MoveChooser(pool, new SplittableRandom());
  private final Set<Boolean> warmedWithNetwork = new HashSet<>();
  private Variant variantInUse = Variant.THREE_CHECK;
  private Evaluation inUse = Evaluation.HANDCRAFTED;
  private @Nullable Network ownNetwork;
  private boolean useNetwork = true;

  /**
   * Makes an engine at full strength, with one thread and a hash table of 16 MB, or less if memory
   * is short.
   */
  public Engine() {}

  /**
   * Returns a default for the size of a hash table: the wanted megabytes, or fewer if memory is
   * short. It leaves room for an engine or a solver with this many threads.
   */
  public static int fittingHash(int wanted, int threads) {
    loadBuiltInNetwork();
    return Memory.fit(wanted, (long) threads * MEGABYTES_PER_THREAD);
  }

  /** Returns advice for the user if this JVM can't run the network at full speed. */
  public static Optional<String> speedWarning() {
    return Kernels.hasVectorModule() ? Optional.empty() : Optional.of(Kernels.SLOW_PATH_NOTICE);
  }

  /** Makes a new engine that evaluates as this one does now. A network file is not read again. */
  public synchronized Engine withSameEvaluation() {
    Engine other = new Engine();
    other.ownNetwork = ownNetwork;
    other.useNetwork = useNetwork;
    return other;
  }

  /**
   * Sets the size of the hash table.
   *
   * @throws EngineSetupException if that much memory can't be had; the old size is kept
   */
  public synchronized void setHash(int megabytes) {
    requireRange("hash size", megabytes, 1, Integer.MAX_VALUE);
    try {
      requireMemory(megabytes - pool.tableMegabytes());
      resizeTable(megabytes);
    } catch (OutOfMemoryError e) {
      throw new EngineSetupException(
          "there is no room for a hash table of "
              + megabytes
              + " MB; it stays at "
              + pool.tableMegabytes()
              + " MB",
          e);
    }
  }

  /**
   * Sets how many threads search, from 1 to 1024. No more are used than there are processors.
   *
   * @throws EngineSetupException if there is no memory for them; the old number is kept
   */
  public synchronized void setThreads(int count) {
    requireRange("number of threads", count, 1, ThreadPool.MAX_THREADS);
    int before = pool.threads();
    try {
      requireMemory((long) (ThreadPool.usable(count) - before) * MEGABYTES_PER_THREAD);
      pool.setThreads(count);
    } catch (OutOfMemoryError e) {
      throw new EngineSetupException(
          "there is no room for " + count + " threads; their number stays at " + before, e);
    }
  }

  /** Chooses between the network, which is the default, and the handcrafted evaluation. */
  public synchronized void setUseNetwork(boolean enabled) {
    useNetwork = enabled;
  }

  /**
   * Takes the network from a file; {@code null} brings back the built-in one.
   *
   * @throws EngineSetupException if the file is no sound network; the old one is kept
   */
  public synchronized void setNetworkFile(@Nullable Path file) {
    try {
      // Reading a pipe or a terminal might never end.
      if (file != null && Files.exists(file) && !Files.isRegularFile(file)) {
        throw new IOException("it is not a file");
      }
      ownNetwork = file == null ? null : NetworkFile.read(file);
    } catch (IOException | IllegalArgumentException e) {
      throw new EngineSetupException(
          "can't use the network " + file + ": " + FileFaults.reason(e), e);
    }
  }

  /** Sets the strength, from 0 for a beginner to 20, the default, for all there is. */
  public synchronized void setSkillLevel(int level) {
    requireRange("skill level", level, 0, Skill.FULL_STRENGTH);
    chooser.setLevel(level);
  }

  /** Sets the strength as a rating, in place of a skill level; out of range, as the nearest one. */
  public synchronized void setElo(int elo) {
    chooser.setLevel(Skill.levelForElo(elo));
  }

  /** Makes the engine pick at random among near-equal moves early in a game. */
  public synchronized void setOpeningVariety(boolean enabled) {
    chooser.setVaried(enabled);
  }

  /** Forgets all earlier searches. */
  public synchronized void newGame() {
    pool.clear();
  }

  /**
   * Does now what would slow down the first search of a variant: loading, allocating, and a second
   * or two of searching for the JIT compiler. It changes no result, and a second call is quick.
   */
  public synchronized void warmUp(Variant variant, Signal signal) {
    Position start = Position.start(variant);
    Evaluation evaluation = adapt(start);
    boolean withNetwork = evaluation.network() != null;
    if (!warmedWithNetwork.contains(withNetwork) && WarmUp.run(evaluation, signal::isStopped)) {
      warmedWithNetwork.add(withNetwork);
    }
  }

  /**
   * Judges a position without searching it.
   *
   * @throws IllegalArgumentException if the last check has been given
   */
  public synchronized StaticEval evaluate(Position position) {
    if (position.board.isWonByChecks()) {
      throw new IllegalArgumentException("the last check has ended the game");
    }
    Board board = new Board(position.board);
    return Results.staticEval(board, Evaluation.choose(board.rules(), useNetwork, ownNetwork));
  }

  /** Searches a position until a limit is reached. */
  public SearchResult search(Position position, Limits limits) {
    return search(position, limits, new Signal(), progress -> {});
  }

  /**
   * Searches a position until a limit is reached or the signal is stopped.
   *
   * @param progress is told of each finished depth but the last, and in a long search of scores
   *     that are only bounds, on the calling thread. It must not call this engine. If it throws,
   *     the search ends with that exception
   */
  public synchronized SearchResult search(
      Position position, Limits limits, Signal signal, Consumer<SearchResult> progress) {
    Control control = signal.start();
    adapt(position);
    Report report =
        chooser.play(
            position.board,
            limits.toRequest(position),
            control,
            step -> progress.accept(Results.of(position.board, step)));
    return Results.of(position.board, report);
  }

  /**
   * Waits for a search that is running, and lets the helper threads go. The engine can't search
   * afterwards.
   */
  @Override
  public synchronized void close() {
    helperThreads.shutdown();
  }

  /** Allocates first what a search would, so that the same memory is not promised twice. */
  private void requireMemory(long megabytes) {
    if (megabytes > 0) {
      loadBuiltInNetwork();
      adapt(Position.start(variantInUse));
      Memory.require(megabytes);
    }
  }

  private static void loadBuiltInNetwork() {
    Evaluation.standard(Rules.THREE_CHECK);
  }

  /** Lets go of the old table first, since there may be no room for both. */
  private void resizeTable(int megabytes) {
    int before = pool.tableMegabytes();
    if (megabytes == before) {
      return;
    }
    pool.setTableMegabytes(1);
    try {
      pool.setTableMegabytes(megabytes);
    } catch (OutOfMemoryError e) {
      pool.setTableMegabytes(before);
      throw e;
    }
  }

  /** Gets the pool ready for a position's variant; scores from another would mislead it. */
  private Evaluation adapt(Position position) {
    if (helperThreads.isShutdown()) {
      throw new IllegalStateException("the engine has been closed");
    }
    Rules rules = position.board.rules();
    Evaluation evaluation = Evaluation.choose(rules, useNetwork, ownNetwork);
    if (!evaluation.equals(inUse) || position.variant() != variantInUse) {
      inUse = evaluation;
      variantInUse = position.variant();
      pool.setEvaluators(evaluation);
    }
    pool.allocate(position.board);
    return evaluation;
  }

  static void requireRange(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "the " + name + " must be from " + least + " to " + most + ", not " + value);
    }
  }

  private static Thread helperThread(Runnable work) {
    Thread thread = new Thread(work, "thrice-helper");
    thread.setDaemon(true);
    return thread;
  }
}
