package org.thrice.lab.match;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.thrice.Variant;
import org.thrice.board.Rules;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.lab.job.Evaluations;
import org.thrice.search.Parameters;

/** An engine as the command line names it, from which each concurrent game gets a player. */
record Contender(String command, Map<String, String> options, TimeControl control) {
  static final String HELP =
      "A UCI engine's command; or 'builtin' or 'builtin:EVAL' for Thrice inside the lab, whose"
          + " options are search parameters. EVAL is "
          + Evaluations.HELP;

  private static final String BUILT_IN = "builtin";

  static Contender of(
      String command, Map<String, String> shared, Map<String, String> own, TimeControl control) {
    Map<String, String> options = new TreeMap<>(shared);
    options.putAll(own);
    return new Contender(command.strip(), options, control);
  }

  boolean isBuiltIn() {
    return command.equals(BUILT_IN) || command.startsWith(BUILT_IN + ":");
  }

  Player newPlayer(Variant variant, boolean chess960) throws IOException {
    if (isBuiltIn()) {
      Supplier<Evaluator> evaluators =
          command.equals(BUILT_IN)
              ? Evaluation.standard(new Rules(variant.checksToWin(), false))
              : Evaluations.named(command.substring(BUILT_IN.length() + 1));
      return new BuiltInPlayer(evaluators, parameters(), control);
    }
    Map<String, String> all = new TreeMap<>(options);
    all.put(UciPlayer.VARIANT_OPTION, variant.id());
    if (chess960) {
      all.put("UCI_Chess960", "true");
    }
    boolean isOnePath = Files.isRegularFile(Path.of(command));
    return new UciPlayer(
        isOnePath ? List.of(command) : List.of(command.split("\\s+", -1)), all, control);
  }

  @Override
  public String toString() {
    return options.isEmpty() ? command : command + " " + options;
  }

  private Parameters parameters() {
    Map<String, Integer> values = new HashMap<>();
    options.forEach(
        (name, value) -> {
          if (!value.matches("-?\\d{1,9}")) {
            throw new IllegalArgumentException(name + " needs a number, not '" + value + "'");
          }
          values.put(name, Integer.valueOf(value));
        });
    return new Parameters(values);
  }
}
