package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each package is unpacked outside the checkout, and plays a game. */
@DisabledIfSystemProperty(named = "quick", matches = ".*")
class PackagesTest {
  private static final Path BUILT = Checkout.JAR.getParent();

  @TempDir Path folder;

  @Test
  void theArchivePlays() throws Exception {
    Path archive = BUILT.resolve("thrice-" + Checkout.VERSION + ".tar.gz");
    Path copy = Files.copy(archive, folder.resolve("archive"));
    run("tar", "-xzf", copy.getFileName().toString());
    Path home = folder.resolve("with spaces");
    Files.move(folder.resolve("thrice-" + Checkout.VERSION), home);
    assertThat(home.resolve("LICENSE")).exists();
    assertThat(home.resolve("thrice.cmd")).content().contains("\r\n");
    assertPlays(home.resolve(Path.of(Checkout.LAUNCHER).getFileName()));
  }

  @Test
  @EnabledIfSystemProperty(named = "thrice.packages", matches = "true")
  void theImagePlaysAndNeedsNoJava() throws Exception {
    run("cp", "-R", BUILT.resolve("image").toString(), "an image");
    String executable =
        switch (OS.current()) {
          case WINDOWS -> "thrice/thrice.exe";
          case MAC -> "thrice.app/Contents/MacOS/thrice";
          default -> "thrice/bin/thrice";
        };
    Path thrice = folder.resolve("an image").resolve(executable);
    ProcessBuilder bare = new ProcessBuilder(thrice.toString());
    bare.environment().remove("JAVA_HOME");
    bare.environment().put("PATH", folder.toString());
    // A message would tell of a missing Vector API, or of a heap without the launcher's flags.
    assertThat(Checkout.run(bare, "setoption name Hash value 64\ngo depth 1\n").out())
        .contains("bestmove")
        .doesNotContain("info string");
    bare.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Xmx72m");
    assertThat(Checkout.run(bare, "go depth 1\n").assertSucceeded().out()).contains("bestmove");
    assertPlays(thrice);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @EnabledIfSystemProperty(named = "thrice.packages", matches = "true")
  void theDebianPackagePlaysAndHasItsManualAndCompletion() throws Exception {
    Path deb = BUILT.resolve("thrice_" + Checkout.VERSION + "_all.deb");
    run(Checkout.program("dpkg-deb"), "--extract", deb.toString(), ".");
    assertThat(folder.resolve("usr/share/man/man1/thrice.1")).content().contains(".TH", "perft");
    String completion =
        "source usr/share/bash-completion/completions/thrice; COMP_WORDS=(thrice per);"
            + " COMP_CWORD=1 COMP_LINE='thrice per'; _complete_thrice; echo ${COMPREPLY[*]}";
    assertThat(run("bash", "-c", completion)).isEqualTo("perft\n");
    assertPlays(folder.resolve("usr/bin/thrice"));
  }

  @Test
  void theLibraryHasItsSourcesAndItsJavadocShowsOnlyTheApi() throws Exception {
    String name = "thrice-" + Checkout.VERSION;
    String jar = Path.of(Checkout.JAVA).resolveSibling("jar").toString();
    assertThat(run(jar, "tf", BUILT.resolve(name + "-sources.jar").toString()))
        .contains("org/thrice/Engine.java", "org/thrice/board/Board.java");
    assertThat(run(jar, "tf", BUILT.resolve(name + "-javadoc.jar").toString()))
        .contains("org/thrice/Engine.html")
        .doesNotContain("Board.html");
  }

  private String run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = Checkout.process(List.of(command)).directory(folder.toFile());
    return Checkout.run(builder, "").assertSucceeded().out();
  }

  private static void assertPlays(Path engine) throws IOException, InterruptedException {
    Checkout.refereeGames(1, "--engine", engine.toString());
  }
}
