package org.thrice.cli;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Position;
import org.thrice.Variant;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments that name where in a book a command begins. */
final class BookStart {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Parameters(paramLabel = "FEN", description = "A position, moves in SAN or UCI, or both.")
  List<String> words = new ArrayList<>();

  @Mixin PositionOptions options;

  boolean isGiven() {
    return !words.isEmpty() || options.isGiven();
  }

  Position position() {
    Usage.require(
        spec,
        options.rules.variant == Variant.THREE_CHECK && !options.rules.chess960,
        "books are only for Three-Check, without Chess960");
    return options.position(spec, String.join(" ", words).strip());
  }
}
