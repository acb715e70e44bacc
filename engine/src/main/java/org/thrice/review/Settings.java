package org.thrice.review;

import java.util.Set;
import java.util.function.Function;
import org.thrice.analysis.Effort;

/**
 * How games are reviewed.
 *
 * @param effort of the first look at each position
 * @param book says what is known of an opening move
 */
public record Settings(Effort effort, Scale scale, Function<Step, Theory> book, Set<Extra> extras) {
  /** Work that is done only when it is asked for. */
  public enum Extra {
    VARIATIONS,
    PUZZLES,
    ALTERNATIVES
  }

  boolean wants(Extra extra) {
    return extras.contains(extra);
  }
}
