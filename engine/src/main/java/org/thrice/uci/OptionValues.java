package org.thrice.uci;

import java.util.EnumMap;
import java.util.Map;
import org.thrice.Variant;

/** The options' current values. */
final class OptionValues {
  private final Map<Option, String> values = new EnumMap<>(Option.class);

  /** Takes a value that {@link Option#normalise} has passed, and tells whether it is a new one. */
  boolean set(Option option, String value) {
    boolean changed = !value.equals(text(option));
    values.put(option, value);
    return changed;
  }

  String text(Option option) {
    return values.getOrDefault(option, option.defaultValue);
  }

  int number(Option option) {
    return Integer.parseInt(text(option));
  }

  boolean isOn(Option option) {
    return Boolean.parseBoolean(text(option));
  }

  Variant variant() {
    return Variant.named(text(Option.VARIANT)).orElseThrow();
  }
}
