package org.thrice.uci;

import java.util.EnumMap;
import java.util.Map;
import org.thrice.Variant;

/** The options' current values. */
final class Settings {
  private final Map<Option, String> values = new EnumMap<>(Option.class);

  /** Takes a value that {@link Option#normalise} has passed. */
  void set(Option option, String value) {
    values.put(option, value);
  }

  String text(Option option) {
    return values.getOrDefault(option, option.standard);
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
