package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The library's own jar, without the commands' dependencies, as the manual's reader would use it.
 */
class LibraryManualTest {
  private static final Path LIBRARY =
      Checkout.ROOT.resolve("engine/target/thrice-" + Checkout.VERSION + ".jar");
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\n(.*?class (\\w+).*?)```\\s+```text\n(.*?)```", Pattern.DOTALL);

  static Stream<Arguments> examples() throws IOException {
    String manual = Files.readString(Checkout.ROOT.resolve("docs/library.md"));
    List<MatchResult> examples = EXAMPLE.matcher(manual).results().toList();
    assertThat(examples).hasSize(manual.split("```java", -1).length - 1).isNotEmpty();
    return examples.stream()
        .map(found -> Arguments.of(found.group(2), found.group(1), found.group(3)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void anExamplePrintsWhatTheManualSays(
      String name, String source, String output, @TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve(name + ".java"), source);
    List<String> command =
        List.of(Checkout.JAVA, "--class-path", LIBRARY.toString(), file.toString());
    Checkout.Run run = Checkout.run(Checkout.process(command), "").assertSucceeded();
    assertThat(run.out()).isEqualToNormalizingNewlines(output);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void theModuleExportsOnlyTheApiAndNeedsNoOtherToRun() {
    ModuleDescriptor module =
        ModuleFinder.of(LIBRARY).find("org.thrice").orElseThrow().descriptor();
    assertThat(module.exports())
        .map(Object::toString)
        .containsExactlyInAnyOrder("org.thrice", "org.thrice.game");
    assertThat(module.opens()).allMatch(ModuleDescriptor.Opens::isQualified);
    assertThat(module.requires())
        .filteredOn(
            needed -> !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
        .map(ModuleDescriptor.Requires::name)
        .containsExactly("java.base");
  }
}
