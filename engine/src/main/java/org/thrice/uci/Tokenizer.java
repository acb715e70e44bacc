package org.thrice.uci;

import static org.thrice.io.Printable.quote;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A cursor over the words of one command. */
final class Tokenizer {
  private static final int MAX_DIGITS = 40;

  private final String line;
  private int index;

  Tokenizer(String line) {
    this.line = line;
  }

  boolean hasNext() {
    while (index < line.length() && isSpace(line.charAt(index))) {
      index++;
    }
    return index < line.length();
  }

  /** Returns the next word, or an empty string at the end. */
  String next() {
    int start = hasNext() ? index : line.length();
    while (index < line.length() && !isSpace(line.charAt(index))) {
      index++;
    }
    return line.substring(start, index);
  }

  String peek() {
    int start = index;
    String word = next();
    index = start;
    return word;
  }

  /** Returns the words up to a keyword or the end, and steps over the keyword. */
  List<String> until(String keyword) {
    List<String> words = new ArrayList<>();
    for (String word = next(); !word.isEmpty() && !word.equalsIgnoreCase(keyword); word = next()) {
      words.add(word);
    }
    return words;
  }

  /** Returns the rest of the line with its inner spaces, which a file name may depend on. */
  String rest() {
    String rest = line.substring(index).strip();
    index = line.length();
    return rest;
  }

  /** Reads a whole number. One beyond 62 bits counts as the largest that has them. */
  static long number(String word, String what) {
    if (word.isEmpty()) {
      throw new BadCommand(what + " needs a number");
    }
    try {
      if (word.length() > MAX_DIGITS) {
        throw new NumberFormatException();
      }
      BigInteger number = new BigInteger(word);
      return number.bitLength() <= 62 ? number.longValue() : number.signum() * (1L << 62);
    } catch (NumberFormatException e) {
      throw new BadCommand(what + " needs a whole number, not " + quote(word));
    }
  }

  static int numberInRange(String word, String what, int least, int most) {
    long number = number(word, what);
    if (number < least || number > most) {
      throw new BadCommand(what + " must be from " + least + " to " + most + ", not " + word);
    }
    return (int) number;
  }

  /** Control characters count as spaces, and so does the byte order mark of a script. */
  private static boolean isSpace(char c) {
    return c <= ' ' || c == '\uFEFF' || c == '\u00A0';
  }
}
