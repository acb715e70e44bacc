package org.thrice.cli;

import java.util.Locale;
import org.thrice.game.PgnDialect;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flag of every command that writes PGN, the lab's too. */
public final class DialectOption {
  @Option(
      names = "--pgn-for",
      paramLabel = "NAME",
      converter = DialectName.class,
      description = "Spell the variant in PGN for lichess (the default) or cutechess.")
  PgnDialect dialect = PgnDialect.LICHESS;

  public PgnDialect dialect() {
    return dialect;
  }

  static final class DialectName implements ITypeConverter<PgnDialect> {
    @Override
    public PgnDialect convert(String name) {
      return switch (name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
        case "lichess" -> PgnDialect.LICHESS;
        case "cutechess" -> PgnDialect.CUTE_CHESS;
        default -> throw new TypeConversionException("'" + name + "' is not lichess or cutechess");
      };
    }
  }
}
