package org.thrice.cli;

import java.io.File;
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
    String text = String.join(" ", words).strip();
    if (PositionSource.isPgnName(text)) {
      String use =
          spec.findOption("--people") == null
              ? "give a FEN or moves"
              : "to follow their moves, put --people before it";
      throw new Failure(text + " is a file of games; " + use);
    }
    if (new File(text).isFile()) {
      throw new Failure(text + " is a file; give a FEN or moves, or put its flag before it");
    }
    return options.position(spec, text);
  }
}
