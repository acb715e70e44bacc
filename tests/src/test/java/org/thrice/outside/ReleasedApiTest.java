package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.JApiClass;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A program written against the last release keeps working. {@code tests/released/api.jar} holds
 * the classes of that release's exported packages.
 */
class ReleasedApiTest {
  private static final Path RELEASED = Checkout.ROOT.resolve("tests/released/api.jar");
  private static final Path LIBRARY =
      Checkout.ROOT.resolve("engine/target/thrice-" + Checkout.VERSION + ".jar");

  private static final String PROGRAM =
      """
      import org.thrice.*;

      public class Old {
        public static void main(String[] args) {
          Position position = Position.fromFen("4k3/8/8/8/8/8/8/3QK3 b - - 1+3 0 1").play("Kf8");
          try (Engine engine = new Engine()) {
            engine.setHash(1);
            SearchResult result = engine.search(position, Limits.none().withDepth(2));
            Outcome end = position.play(result.bestMove().get()).outcome().get();
            Solution proof = new Solver().solve(position, 1);
            System.out.print(result.bestLine().score() + " " + end.reason() + " " + proof.verdict());
          }
        }
      }
      """;

  @Test
  void nothingThatWasReleasedHasChangedIncompatibly() {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
    List<JApiClass> classes =
        new JarArchiveComparator(options)
            .compare(
                new JApiCmpArchive(RELEASED.toFile(), "released"),
                new JApiCmpArchive(LIBRARY.toFile(), "current"));
    assertThat(classes).filteredOn(type -> type.getOldClass().isPresent()).hasSizeGreaterThan(15);
    assertThat(classes)
        .filteredOn(type -> !type.isBinaryCompatible() || !type.isSourceCompatible())
        .map(JApiClass::getFullyQualifiedName)
        .isEmpty();
  }

  @Test
  void aProgramCompiledAgainstTheReleaseRuns(@TempDir Path folder) throws Exception {
    String source = Files.writeString(folder.resolve("Old.java"), PROGRAM).toString();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", RELEASED.toString(), source))
        .isZero();
    List<String> command =
        List.of(Checkout.JAVA, "-cp", LIBRARY + File.pathSeparator + folder, "Old");
    assertThat(Checkout.run(Checkout.process(command), "").assertSucceeded().out())
        .isEqualTo("mate 1 LAST_CHECK WIN");
  }
}
