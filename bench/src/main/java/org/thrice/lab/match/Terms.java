package org.thrice.lab.match;

import org.thrice.Variant;

/**
 * What a match is played under: its file's first record. Only games of equal terms are added up.
 */
record Terms(String first, String second, Variant variant, String pace, String openings) {
  private static final int FIELDS = 5;

  /** Returns the fields, a line each. */
  String format() {
    return String.join("\n", first, second, variant.id(), pace, openings);
  }

  static Terms parse(String text) {
    String[] fields = text.split("\n", -1);
    if (fields.length != FIELDS || Variant.named(fields[2]).isEmpty()) {
      throw new IllegalArgumentException("the match's terms are malformed");
    }
    return new Terms(
        fields[0], fields[1], Variant.named(fields[2]).orElseThrow(), fields[3], fields[4]);
  }

  @Override
  public String toString() {
    return first + " against " + second + "; " + variant.id() + ", " + pace + ", " + openings;
  }
}
