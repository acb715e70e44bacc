package org.thrice.review.player;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Groups items by a key, and ranks the groups by size. */
final class Groups {
  private Groups() {}

  /** Returns the largest group first. Of two equal ones, that with the earlier item leads. */
  static <T> List<List<T>> bySize(Stream<T> items, Function<T, ?> key) {
    return items.collect(groupingBy(key, LinkedHashMap::new, toList())).values().stream()
        .sorted(comparingInt(group -> -group.size()))
        .toList();
  }
}
