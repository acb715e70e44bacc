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
    return isExact(result) || earlier.isEmpty()
        ? result
        : new SearchResult(earlier, result.nodes(), result.elapsed(), result.hashPermille());
  }

  private static boolean isExact(SearchResult result) {
    return result.lines().stream().allMatch(line -> line.bound() == Line.Bound.EXACT);
  }
}
