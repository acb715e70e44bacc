package org.thrice.outside;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The built product and the optional outside material, as the tests find them. */
final class Checkout {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  static final Path JAR = ROOT.resolve("engine/target/thrice.jar");
  static final String VERSION = System.getProperty("thrice.version");
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

  static final String LAUNCHER = ROOT.resolve(WINDOWS ? "thrice.cmd" : "thrice").toString();

  /** What a finished process left. */
  record Run(int status, String out, String err) {
    Run assertSucceeded() {
      assertEquals(0, status, out + err);
      return this;
    }
  }

  private Checkout() {}

  /** Prepares a process whose launchers use the JDK of the tests. */
  static ProcessBuilder process(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("XDG_CACHE_HOME", ROOT.resolve("tests/target/cache").toString());
    return builder;
  }

  static Run thrice(String... arguments) throws IOException, InterruptedException {
    return run(process(concat(List.of(LAUNCHER), arguments)), "");
  }

  static Run run(ProcessBuilder builder, String input) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("thrice", ".err");
    try {
      Process process = builder.redirectError(errors.toFile()).start();
      try (var in = process.getOutputStream()) {
        in.write(input.getBytes(StandardCharsets.UTF_8));
      }
      String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return new Run(process.waitFor(), out, Files.readString(errors));
    } finally {
      Files.delete(errors);
    }
  }

  /** Runs a script that needs python-chess; the test is skipped where that is not installed. */
  static Run python(String script, String... arguments) throws IOException, InterruptedException {
    String python = System.getenv("THRICE_PYTHON");
    if (python == null) {
      python = "python3";
      assumeTrue(hasPythonChess(python), "python-chess is not installed");
    }
    String path = ROOT.resolve("tests/src/test/python").resolve(script).toString();
    return run(process(concat(List.of(python, path), arguments)), "");
  }

  /** Has python-chess referee quick games, in which Thrice must commit no fault. */
  static Run refereeGames(int games, String... arguments) throws IOException, InterruptedException {
    List<String> all = concat(List.of("--games=" + games, "--time=600", "--nodes=2000"), arguments);
    Run run = python("match.py", all.toArray(String[]::new)).assertSucceeded();
    assertTrue(run.out().contains("game " + games + ": "), run.out());
    return run;
  }

  /** Returns the path of a program; the test is skipped where it is not installed. */
  static String program(String name) {
    String folders = System.getenv("PATH") + File.pathSeparator + "/usr/games";
    Optional<File> found =
        Stream.of(folders.split(File.pathSeparator, -1))
            .map(folder -> new File(folder, name))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent(), name + " is not installed");
    return found.orElseThrow().getAbsolutePath();
  }

  /** Returns a file of the public test data; the test is skipped without it. */
  static Path data(String name) {
    String folder = System.getenv("THRICE_TEST_DATA");
    assumeTrue(folder != null, "THRICE_TEST_DATA is not set");
    return Path.of(folder, name);
  }

  /** Returns the lines of a standard error but for the one that only ./thrice filters out. */
  static List<String> withoutVectorWarning(Path errors) throws IOException {
    return Files.readAllLines(errors).stream()
        .filter(line -> !line.startsWith("WARNING: Using incubator modules"))
        .toList();
  }

  static List<String> concat(List<String> first, String... rest) {
    List<String> all = new ArrayList<>(first);
    all.addAll(List.of(rest));
    return all;
  }

  private static boolean hasPythonChess(String python) throws InterruptedException {
    try {
      return run(process(List.of(python, "-c", "import chess")), "").status() == 0;
    } catch (IOException e) {
      return false;
    }
  }
}
