package org.thrice.lab.job;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.handcrafted.Handcrafted;
import org.thrice.eval.handcrafted.Weights;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.NetworkFile;

/** The evaluation that a lab command is told to play with. */
public final class Evaluations {
  public static final String HELP =
      "'network' or 'handcrafted' for a built-in evaluation, or a .nnue file, or a weights file.";

  private Evaluations() {}

  /** Understands what {@link #HELP} says. */
  public static Supplier<Evaluator> named(String name) throws IOException {
    if (name.equals("network") || name.endsWith(".nnue")) {
      return new Evaluation(name.equals("network") ? Network.builtIn() : network(Path.of(name)));
    }
    try {
      Weights weights =
          name.equals("handcrafted")
              ? Weights.builtIn()
              : Weights.parse(
                  new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8));
      return () -> new Handcrafted(weights);
    } catch (IllegalArgumentException e) {
      throw new IOException(name + ": " + e.getMessage(), e);
    }
  }

  /** Reads a network, and names the file if that fails. */
  public static Network network(Path file) throws IOException {
    try {
      return NetworkFile.read(file);
    } catch (IllegalArgumentException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }
}
