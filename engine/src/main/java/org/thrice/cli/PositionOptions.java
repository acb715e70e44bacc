package org.thrice.cli;

import java.util.StringTokenizer;
import org.thrice.Position;
import org.thrice.Variant;
import org.thrice.notation.Fen;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that name a position. */
final class PositionOptions {
  @Option(names = "--fen", paramLabel = "FEN", description = "The position; by default the start.")
  String fen = Fen.START;

  @Option(names = "--moves", paramLabel = "MOVES", description = "Moves from it, in SAN or UCI.")
  String moves = "";

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      converter = VariantName.class,
      description = "3check (the default), 5check or chess.")
  Variant variant = Variant.THREE_CHECK;

  @Option(names = "--chess960", description = "Write castling in UCI as 'king takes rook'.")
  boolean chess960;

  Position position() {
    Position position = Position.fromFen(fen, variant, chess960);
    for (StringTokenizer words = new StringTokenizer(moves); words.hasMoreTokens(); ) {
      position = position.play(words.nextToken());
    }
    return position;
  }

  static final class VariantName implements ITypeConverter<Variant> {
    @Override
    public Variant convert(String name) {
      return Variant.named(name)
          .orElseThrow(
              () -> new TypeConversionException("'" + name + "' is not 3check, 5check or chess"));
    }
  }
}
