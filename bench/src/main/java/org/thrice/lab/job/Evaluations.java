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
    if (isNetwork(name)) {
      return new Evaluation(namedNetwork(name));
    }
    Weights weights = namedWeights(name);
    return () -> new Handcrafted(weights);
  }

  /** Returns what identifies an evaluation, whatever its file is called. */
  public static String fingerprint(String name) throws IOException {
    return isNetwork(name)
        ? "network " + namedNetwork(name).hash()
        : "weights " + Integer.toHexString(namedWeights(name).format().hashCode());
  }

  /** Reads a network, and names the file if that fails. */
  public static Network network(Path file) throws IOException {
    try {
      return NetworkFile.read(file);
    } catch (IllegalArgumentException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  private static boolean isNetwork(String name) {
    return name.equals("network") || name.endsWith(".nnue");
  }

  private static Network namedNetwork(String name) throws IOException {
    return name.equals("network") ? Network.builtIn() : network(Path.of(name));
  }

  private static Weights namedWeights(String name) throws IOException {
    try {
      return name.equals("handcrafted")
          ? Weights.builtIn()
          : Weights.parse(new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8));
    } catch (IllegalArgumentException e) {
      throw new IOException(name + ": " + e.getMessage(), e);
    }
  }
}
