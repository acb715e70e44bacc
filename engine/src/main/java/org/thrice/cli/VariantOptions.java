package org.thrice.cli;

import org.thrice.Variant;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that choose the rules. */
final class VariantOptions {
  @Option(
      names = "--variant",
      paramLabel = "NAME",
      converter = VariantName.class,
      description = "3check (the default), 5check or chess.")
  Variant variant = Variant.THREE_CHECK;

  @Option(
      names = "--chess960",
      description = "Allow castling from any set-up, and write it in UCI as 'king takes rook'.")
  boolean chess960;

  static final class VariantName implements ITypeConverter<Variant> {
    @Override
    public Variant convert(String name) {
      return Variant.named(name)
          .orElseThrow(
              () -> new TypeConversionException("'" + name + "' is not 3check, 5check or chess"));
    }
  }
}
