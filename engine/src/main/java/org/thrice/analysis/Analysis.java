package org.thrice.analysis;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Line;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;

/**
 * A search whose lines are fit to be read. One that is cut off in mid-iteration may end on a mere
 * bound and a single move; then the last lines with exact scores stand.
 */
public final class Analysis {
  /** A bound this far from the last exact score, in expected points, is more than a wobble. */
  private static final double REFUTING_SWING = 0.2;

  private Analysis() {}

  public static SearchResult of(Engine engine, Position position, Limits limits) {
    return of(engine, position, limits, new Signal(), step -> {});
  }

  public static SearchResult of(
      Engine engine,
      Position position,
      Limits limits,
      Signal signal,
      Consumer<SearchResult> progress) {
    return search(engine, position, limits, signal, progress).readable();
  }

  /**
   * Searches a second time if the first was cut off just as it had refuted its last exact score.
   * The table keeps the work, so the second search goes on where the first one ended.
   */
  static SearchResult settled(Engine engine, Position position, Limits limits) {
    Finish first = search(engine, position, limits, new Signal(), step -> {});
    return first.isRefuted() ? of(engine, position, limits) : first.readable();
  }

  /** How a search ended, and the lines that stand for it. */
  private record Finish(SearchResult last, List<Line> lines) {
    SearchResult readable() {
      return new SearchResult(lines, last.nodes(), last.elapsed(), last.hashPermille());
    }

    boolean isRefuted() {
      double bound = last.bestLine().wdl().expectedScore();
      return Math.abs(bound - lines.get(0).wdl().expectedScore()) >= REFUTING_SWING;
    }
  }

  private static Finish search(
      Engine engine,
      Position position,
      Limits limits,
      Signal signal,
      Consumer<SearchResult> progress) {
    AtomicReference<List<Line>> lastExact = new AtomicReference<>(List.of());
    Consumer<SearchResult> listener =
        step -> {
          if (isExact(step)) {
            lastExact.set(step.lines());
            progress.accept(step);
          }
        };
    SearchResult result = engine.search(position, limits, signal, listener);
    List<Line> earlier = lastExact.getPlain();
    return new Finish(result, isExact(result) || earlier.isEmpty() ? result.lines() : earlier);
  }

  private static boolean isExact(SearchResult result) {
    return result.lines().stream().allMatch(line -> line.bound() == Line.Bound.EXACT);
  }
}
