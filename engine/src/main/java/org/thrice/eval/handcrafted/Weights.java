package org.thrice.eval.handcrafted;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.StringTokenizer;
import org.thrice.eval.Resources;
import org.thrice.eval.Tapered;

/**
 * The handcrafted evaluation's table, and its text form: each {@link Term}'s name, followed by its
 * weights as {@code middlegame/endgame}.
 */
public final class Weights {
  private static final int PER_LINE = 8;

  private final long[] table;

  /** Takes {@link Tapered} weights in the order of the terms. */
  public Weights(long[] table) {
    this.table = table.clone();
  }

  public static Weights builtIn() {
    return BuiltIn.WEIGHTS;
  }

  /** Reads the text that {@link #format} writes. */
  public static Weights parse(String text) {
    StringTokenizer words = new StringTokenizer(text, " \t\r\n/\uFEFF");
    long[] table = new long[Term.WEIGHT_COUNT];
    for (Term term : Term.values()) {
      if (!next(words, term).equalsIgnoreCase(term.name())) {
        throw new IllegalArgumentException("the weights of " + term + " are not where they belong");
      }
      for (int i = 0; i < term.size(); i++) {
        table[term.offset() + i] = Tapered.of(number(words, term), number(words, term));
      }
    }
    return new Weights(table);
  }

  public long get(int index) {
    return table[index];
  }

  public String format() {
    StringBuilder text = new StringBuilder();
    for (Term term : Term.values()) {
      text.append(term.name().toLowerCase(Locale.ROOT));
      for (int i = 0; i < term.size(); i++) {
        long weight = table[term.offset() + i];
        text.append(i % PER_LINE == 0 ? "\n  " : " ");
        text.append(Tapered.middlegame(weight)).append('/').append(Tapered.endgame(weight));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static int number(StringTokenizer words, Term term) {
    String word = next(words, term);
    try {
      return Short.parseShort(word);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("'" + word + "' in " + term + " is not a weight", e);
    }
  }

  private static String next(StringTokenizer words, Term term) {
    if (!words.hasMoreTokens()) {
      throw new IllegalArgumentException("the weights end too early, at " + term);
    }
    return words.nextToken();
  }

  private static final class BuiltIn {
    static final Weights WEIGHTS =
        parse(new String(Resources.read("handcrafted.txt"), StandardCharsets.UTF_8));
  }
}
