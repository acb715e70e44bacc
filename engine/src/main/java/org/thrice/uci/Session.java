package org.thrice.uci;

import static org.thrice.notation.NotationException.quote;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.thrice.Position;
import org.thrice.Signal;
import org.thrice.ThriceException;
import org.thrice.Version;
import org.thrice.board.Perft;
import org.thrice.board.Rules;
import org.thrice.search.Bench;
import org.thrice.search.Request;

/**
 * A conversation with a UCI client.
 *
 * <p>One thread reads, and never waits for the engine. It deals with {@code stop}, {@code
 * ponderhit} and {@code quit} itself, and queues the rest for the {@link Worker}'s thread. So a
 * command that comes during a search takes effect after it, and a new {@code go} ends the search
 * before it.
 */
public final class Session {
  /** A script may end right after asking for a perft this deep, or a bench, and still wants it. */
  private static final int BRIEF_PERFT_DEPTH = 6;

  private static final int FAREWELL_SECONDS = 20;

  private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
  private final Connection client;
  private final Worker worker;
  private final ExecutorService queue = Executors.newSingleThreadExecutor(Session::daemon);

  /** The searches, perfts and benches that are running or queued. */
  private final AtomicInteger longJobs = new AtomicInteger();

  private final Set<Signal> briefCounts = ConcurrentHashMap.newKeySet();
  private final Set<Signal> longCounts = ConcurrentHashMap.newKeySet();
  private Signal warmUp = new Signal();
  private @Nullable Go go;

  private interface Job {
    void run() throws IOException;
  }

  private interface Count {
    List<String> run(Signal signal) throws IOException;
  }

  public Session(InputStream in, OutputStream out) {
    client = new Connection(in, out, () -> exitStatus.complete(1));
    worker = new Worker(client);
  }

  /** Talks until {@code quit}, the end of the input or a closed output; returns the exit status. */
  public int run() {
    daemon(this::listen).start();
    return exitStatus.join();
  }

  private void listen() {
    try {
      String line = client.receive();
      while (line != null && obey(line)) {
        line = client.receive();
      }
      windDown();
      exitStatus.complete(0);
    } catch (IOException | InterruptedException e) {
      // With the input gone there is nobody to tell.
    } finally {
      exitStatus.complete(1);
    }
  }

  /** Returns false for {@code quit}. */
  private boolean obey(String line) {
    Words words = new Words(line);
    String command = words.next();
    if (line.length() > Connection.MAX_LINE_LENGTH) {
      refuseLongLine(command);
    } else if (!command.equals("quit")) {
      attempt(() -> dispatch(command, words));
    }
    return !command.equals("quit");
  }

  private void dispatch(String command, Words words) {
    switch (command) {
      case "uci" -> identify();
      case "isready" -> confirmReady();
      case "setoption" -> setOption(words);
      case "ucinewgame" -> enqueue(worker::newGame);
      case "position" -> enqueue(() -> worker.setPosition(words));
      case "go" -> go(words);
      case "stop" -> stop();
      case "ponderhit" -> ponderHit();
      case "d" -> enqueue(() -> client.send(Inspection.display(worker.position())));
      case "eval" -> enqueue(this::evaluate);
      case "bench" -> bench(words);
      case "", "debug", "register" -> {}
      default -> throw new BadCommand("unknown command " + quote(command));
    }
  }

  private void refuseLongLine(String command) {
    client.inform("the line is longer than " + Connection.MAX_LINE_LENGTH + " characters");
    if (command.equals("position")) {
      enqueue(worker::refusePosition);
    } else if (command.equals("go")) {
      go(new Words(""));
    }
  }

  private void identify() {
    List<String> lines = new ArrayList<>();
    lines.add("id name " + Version.describe());
    lines.add("id author the Thrice authors");
    for (Option option : Option.values()) {
      lines.add(option.declaration());
    }
    lines.add("uciok");
    client.send(lines);
  }

  private void confirmReady() {
    if (longJobs.get() > 0) {
      client.send("readyok");
      return;
    }
    Signal signal = warmUp;
    enqueue(() -> worker.prepare(signal));
    enqueue(() -> client.send("readyok"));
  }

  private void setOption(Words words) {
    if (!words.next().equalsIgnoreCase("name")) {
      throw new BadCommand("expected 'setoption name NAME value VALUE'");
    }
    Option option = Option.named(String.join(" ", words.until("value")));
    String value = option.normalise(words.rest());
    if (option == Option.DEBUG_LOG_FILE) {
      // At once, so that the log has the very next line.
      client.logTo(value);
    } else {
      enqueue(() -> worker.setOption(option, value));
    }
  }

  private void go(Words words) {
    if (words.peek().equals("perft")) {
      words.next();
      int depth = Words.numberInRange(words.next(), "go perft", 0, Perft.MAX_DEPTH);
      count(depth <= BRIEF_PERFT_DEPTH, stop -> Inspection.perft(worker.position(), depth, stop));
      return;
    }
    Go next = new Go(new GoCommand(words));
    abandonLongJobs();
    go = next;
    startLongJob(
        () -> {
          List<String> closing = worker.search(next);
          client.send(closing.subList(0, closing.size() - 1));
          next.awaitRelease();
          return closing.subList(closing.size() - 1, closing.size());
        });
  }

  private void bench(Words words) {
    int depth =
        words.hasNext()
            ? Words.numberInRange(words.next(), "the bench depth", 1, Request.MAX_DEPTH)
            : Bench.DEFAULT_DEPTH;
    count(
        depth <= Bench.DEFAULT_DEPTH,
        stop -> Inspection.bench(worker.evaluation(Rules.THREE_CHECK), depth, stop));
  }

  private void evaluate() throws IOException {
    Position position = worker.position();
    Rules rules = new Rules(position.variant().checksToWin(), false);
    client.send(Inspection.evaluation(position, worker.evaluation(rules)));
  }

  private void count(boolean brief, Count count) {
    Signal signal = new Signal();
    Set<Signal> running = brief ? briefCounts : longCounts;
    running.add(signal);
    startLongJob(
        () -> {
          try {
            return count.run(signal);
          } finally {
            running.remove(signal);
          }
        });
  }

  private interface LongJob {
    List<String> run() throws IOException;
  }

  /**
   * The job counts as over before its last lines go out, as the client may react to them at once.
   */
  private void startLongJob(LongJob job) {
    longJobs.incrementAndGet();
    enqueue(
        () -> {
          List<String> closing;
          try {
            closing = job.run();
          } finally {
            longJobs.decrementAndGet();
          }
          client.send(closing);
        });
  }

  private void stop() {
    briefCounts.forEach(Signal::stop);
    longCounts.forEach(Signal::stop);
    if (go != null) {
      go.stop();
    }
  }

  private void ponderHit() {
    if (go != null) {
      go.ponderHit();
    }
  }

  /** Clears the way for a search or for the end, of all that could take long. */
  private void abandonLongJobs() {
    warmUp.stop();
    warmUp = new Signal();
    longCounts.forEach(Signal::stop);
    if (go != null) {
      go.stop();
    }
  }

  private void windDown() throws InterruptedException {
    abandonLongJobs();
    queue.shutdown();
    queue.awaitTermination(FAREWELL_SECONDS, TimeUnit.SECONDS);
  }

  private void enqueue(Job job) {
    queue.execute(() -> attempt(job));
  }

  private void attempt(Job job) {
    try {
      job.run();
    } catch (BadCommand | ThriceException | IllegalArgumentException e) {
      client.inform(e.getMessage());
    } catch (IOException | RuntimeException | Error e) {
      client.inform("the command failed: " + e);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "thrice-uci");
    thread.setDaemon(true);
    return thread;
  }
}
