package org.thrice.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The bookkeeping behind {@link Parameters}, which lets the lab list and override them by name. It
 * is a superclass so that the overrides are in place before the fields are initialised.
 */
public abstract sealed class ParameterTable permits Parameters {
  /** One tunable number and the range in which it makes sense. */
  public record Entry(String name, int value, int min, int max) {}

  private final Map<String, Integer> overrides;
  private final List<Entry> entries = new ArrayList<>();

  ParameterTable(Map<String, Integer> overrides) {
    this.overrides = overrides;
  }

  public final List<Entry> entries() {
    return List.copyOf(entries);
  }

  final int define(String name, int standard, int min, int max) {
    int value = overrides.getOrDefault(name, standard);
    if (value < min || value > max) {
      throw new IllegalArgumentException(name + " must be from " + min + " to " + max);
    }
    entries.add(new Entry(name, value, min, max));
    return value;
  }

  final void refuseUnknownOverrides() {
    for (String name : overrides.keySet()) {
      if (entries.stream().noneMatch(entry -> entry.name().equals(name))) {
        throw new IllegalArgumentException("there is no search parameter '" + name + "'");
      }
    }
  }
}
