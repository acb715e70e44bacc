package org.thrice.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jline.utils.Signals;
import org.thrice.Signal;

/** While it is open, Ctrl-C stops a signal. A second one ends the process as usual. */
public final class Interrupt implements AutoCloseable {
  private static final int KILLED_BY_CTRL_C = 130;

  private final Signal signal = new Signal();
  private final List<Runnable> restorers = new ArrayList<>();

  private Interrupt(Set<String> names) {
    for (String name : names) {
      Object previous = Signals.register(name, () -> onSignal(name));
      restorers.add(() -> Signals.unregister(name, previous));
    }
  }

  /** Does a step of a dialogue, which Ctrl-C cuts short without ending the dialogue. */
  public static <T> T untilCtrlC(Function<Signal, T> work) {
    try (Interrupt interrupt = new Interrupt(Set.of("INT"))) {
      return work.apply(interrupt.signal());
    }
  }

  /** Also catches {@code kill} and a closed terminal, for work that prints its result and ends. */
  public static Interrupt byAnyRequestToEnd() {
    return new Interrupt(Set.of("INT", "TERM", "HUP"));
  }

  public Signal signal() {
    return signal;
  }

  @Override
  public void close() {
    restorers.forEach(Runnable::run);
  }

  /** Only Ctrl-C is meant twice: {@code timeout} sends one request to both process and group. */
  private void onSignal(String name) {
    if (signal.isStopped() && name.equals("INT")) {
      System.exit(KILLED_BY_CTRL_C);
    }
    signal.stop();
  }
}
