package org.thrice.cli;

import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.thrice.Side;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of {@code --color}. */
final class SideName implements ITypeConverter<Side> {
  @Override
  public Side convert(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "white", "w" -> Side.WHITE;
      case "black", "b" -> Side.BLACK;
      case "random" -> ThreadLocalRandom.current().nextBoolean() ? Side.WHITE : Side.BLACK;
      default -> throw new TypeConversionException("'" + name + "' is not white, black or random");
    };
  }
}
