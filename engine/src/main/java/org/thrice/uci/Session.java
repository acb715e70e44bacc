package org.thrice.uci;

import static org.thrice.io.Printable.quote;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.thrice.Signal;
import org.thrice.Version;
import org.thrice.board.Perft;
import org.thrice.search.Bench;
import org.thrice.search.Request;
import org.thrice.uci.Agenda.Kind;

/**
 * A conversation with a UCI client.
 *
 * <p>One thread reads, and never waits for the engine. It deals with {@code stop}, {@code
 * ponderhit} and {@code quit} itself, and puts the rest on the {@link Worker}'s {@link Agenda}. So
 * a command that comes during a search takes effect after it, and a new {@code go} ends the search
 * before it.
 */
public final class Session {
  private static final int BRIEF_PERFT_DEPTH = 6;

  private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
  private final Connection client;
  private final Worker worker;
  private final Agenda agenda;
  private @Nullable Go go;

  public Session(InputStream in, OutputStream out) {
    client = new Connection(in, out, () -> exitStatus.complete(1));
    worker = new Worker(client);
    agenda = new Agenda(client);
  }

  /** Talks until {@code quit}, the end of the input or a closed output; returns the exit status. */
  public int run() {
    Agenda.daemon(this::listen).start();
    return exitStatus.join();
  }

  private void listen() {
    try {
      String line = client.receive();
      while (line != null && obey(line)) {
        line = client.receive();
      }
      abandonLongJobs();
      agenda.finish();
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
      client.attempt(() -> dispatch(command, words));
    }
    return !command.equals("quit");
  }

  private void dispatch(String command, Words words) {
    switch (command) {
      case "uci" -> identify();
      case "isready" -> confirmReady();
      case "setoption" -> setOption(OptionCommand.parse(words));
      case "ucinewgame" -> agenda.add(worker::newGame);
      case "position" -> agenda.add(() -> worker.setPosition(words));
      case "go" -> go(words);
      case "stop" -> agenda.stop(Kind.SEARCH, Kind.BRIEF_COUNT, Kind.LONG_COUNT);
      case "ponderhit" -> ponderHit();
      case "d" -> agenda.add(() -> client.send(Inspection.display(worker.position())));
      case "eval" -> agenda.add(() -> client.send(worker.explainEvaluation()));
      case "bench" -> bench(words);
      case "", "debug", "register" -> {}
      default -> throw new BadCommand("unknown command " + quote(command));
    }
  }

  private void refuseLongLine(String command) {
    client.inform("the line is longer than " + Connection.MAX_LINE_LENGTH + " characters");
    if (command.equals("position")) {
      agenda.add(worker::refusePosition);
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
    if (agenda.isBlocked()) {
      client.send("readyok");
      return;
    }
    Signal signal = new Signal();
    agenda.add(
        Kind.WARM_UP,
        signal::stop,
        () -> {
          client.attempt(() -> worker.prepare(signal));
          return List.of("readyok");
        });
  }

  private void setOption(OptionCommand command) {
    if (command.option() == Option.DEBUG_LOG_FILE) {
      // At once, so that the log has the very next line.
      client.log.switchTo(command.value());
    } else {
      agenda.add(() -> worker.setOption(command.option(), command.value()));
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
    agenda.add(
        Kind.SEARCH,
        next::stop,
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
    count(depth <= Bench.DEFAULT_DEPTH, stop -> worker.bench(depth, stop));
  }

  private void count(boolean brief, Function<Signal, List<String>> count) {
    agenda.stop(Kind.SEARCH);
    Signal signal = new Signal();
    agenda.add(brief ? Kind.BRIEF_COUNT : Kind.LONG_COUNT, signal::stop, () -> count.apply(signal));
  }

  private void ponderHit() {
    if (go != null) {
      go.ponderHit();
    }
  }

  /** Clears the way for a search, whose clock is running, or for the end. */
  private void abandonLongJobs() {
    agenda.stop(Kind.WARM_UP, Kind.SEARCH, Kind.LONG_COUNT);
  }
}
