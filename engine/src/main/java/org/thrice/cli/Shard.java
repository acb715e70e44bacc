package org.thrice.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One of {@code count} disjoint parts of a job, numbered from 1 as GNU parallel numbers jobs. */
public record Shard(int number, int count) {
  public boolean contains(long index) {
    return Math.floorMod(index, count) == number - 1;
  }

  /** Reads {@code I/N}. */
  public static final class Converter implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      Matcher parts = Pattern.compile("([1-9]\\d{0,5})/(\\d{1,6})").matcher(text);
      if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
        throw new TypeConversionException("'" + text + "' is not I/N with I from 1 to N");
      }
      return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
  }
}
