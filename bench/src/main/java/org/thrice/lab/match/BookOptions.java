package org.thrice.lab.match;

import org.thrice.Variant;
import org.thrice.board.Rules;
import org.thrice.cli.EncodingOption;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say how a book of openings is read, and which game it is for. */
public final class BookOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(names = "--variant", description = "3check, 5check or chess.")
  String variantName = "3check";

  @Option(names = "--chess960", description = "The openings are of Chess960.")
  boolean chess960;

  @Mixin EncodingOption encoding = new EncodingOption();

  Variant variant() {
    return Variant.named(variantName)
        .orElseThrow(
            () ->
                new ParameterException(spec.commandLine(), "--variant is 3check, 5check or chess"));
  }

  void warn(String message) {
    spec.commandLine().getErr().println(message);
  }

  Rules rules() {
    return new Rules(variant().checksToWin(), chess960);
  }
}
