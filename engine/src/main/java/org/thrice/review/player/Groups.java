package org.thrice.review.player;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts like with like. */
final class Groups {
  private Groups() {}

  /** Returns the groups with the largest first, and otherwise in the order of the items. */
  static <T> List<List<T>> bySize(Stream<T> items, Function<T, ?> key) {
    return items.collect(groupingBy(key, LinkedHashMap::new, toList())).values().stream()
        .sorted(comparingInt(group -> -group.size()))
        .toList();
  }
}
