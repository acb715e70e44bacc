package org.thrice.lab.match;

import org.thrice.Variant;

/**
 * What a match is played under: its file's first record. Only games of equal terms are added up.
 */
record Terms(
    String first,
    String second,
    Variant variant,
    String limits,
    String openings,
    boolean chess960) {
  private static final int FIELDS = 5;
  private static final String CHESS960 = "\nChess960";

  /** Returns the fields, a line each; the last is there only for Chess960. */
  String format() {
    return String.join("\n", first, second, variant.id(), limits, openings)
        + (chess960 ? CHESS960 : "");
  }

  static Terms parse(String text) {
    String[] fields = text.split("\n", -1);
    boolean chess960 = text.endsWith(CHESS960);
    if (fields.length != FIELDS + (chess960 ? 1 : 0) || Variant.named(fields[2]).isEmpty()) {
      throw new IllegalArgumentException("the match's terms are malformed");
    }
    Variant variant = Variant.named(fields[2]).orElseThrow();
    return new Terms(fields[0], fields[1], variant, fields[3], fields[4], chess960);
  }

  @Override
  public String toString() {
    String rules = variant.id() + (chess960 ? " as Chess960" : "");
    return first + " against " + second + "; " + rules + ", " + limits + ", " + openings;
  }
}
