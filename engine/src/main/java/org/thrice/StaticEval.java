package org.thrice;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a position is worth without a search, in centipawns for the side to move.
 *
 * @param centipawns by the evaluation that the engine searches this position with
 * @param network the hash of that network; none if it is the handcrafted evaluation
 * @param handcrafted by the handcrafted evaluation
 * @param terms the parts of the handcrafted evaluation, by name, in the order for showing them
 */
public record StaticEval(
    int centipawns, Optional<String> network, int handcrafted, Map<String, Integer> terms) {
  /** Keeps its own copy of the terms. */
  public StaticEval {
    terms = Collections.unmodifiableMap(new LinkedHashMap<>(terms));
  }
}
