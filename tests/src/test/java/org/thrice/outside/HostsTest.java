package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher under the locales, Java options and limits of other people's machines. */
@EnabledOnOs(OS.LINUX)
class HostsTest {
  @TempDir Path folder;

  /** The shell makes the names, since this JVM may be in the C locale itself. */
  @ParameterizedTest
  @ValueSource(
      strings = {"", "LC_ALL=C", "LANG=POSIX", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
  void aPathWithAnAccentOpensInAnyLocale(String locale) throws Exception {
    String script =
        """
        unset "${!LC_@}" LANG
        name=$'caf\\303\\251'
        mkdir "$name" && cd "$name" && echo '4k3/8/8/8/8/8/8/3QK3 w - - 1+3' > "$name.epd"
        env %1$s "$0" solve --within 1 --file "$name.epd" &&
          echo "setoption name Debug Log File value $PWD/$name.log" | env %1$s "$0" &&
          test -f "$name.log"
        """;
    assertThat(shell(script.formatted(locale)).assertSucceeded().out()).contains("wins in 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_TOOL_OPTIONS=-XX:+UseG1GC",
        "JAVA_TOOL_OPTIONS=-Xmx64m",
        "JAVA_TOOL_OPTIONS=-Xshare:on",
        "JAVA_TOOL_OPTIONS='-Xms8m -XX:MaxHeapSize=72m -XX:MinHeapFreeRatio=30'",
        "JDK_JAVA_OPTIONS=-XX:+UseParallelGC",
        "echo -XX:+UseG1GC > options; JDK_JAVA_OPTIONS=@options",
        "_JAVA_OPTIONS='-XX:+UseZGC -Xmx256m'",
        "ulimit -v 3000000;",
        "ulimit -v 1000000;",
        "ulimit -d 400000;"
      })
  void itPlaysInSilenceAndKeepsAWholeClassArchive(String setting) throws Exception {
    Checkout.Run run = shell(setting + " \"$0\" <<< 'go depth 1'").assertSucceeded();
    assertThat(run.out()).startsWith("info depth 1 ").contains("bestmove");
    assertThat(run.err()).isEmpty();
    assertThat(Checkout.JAR.getParent())
        .isDirectoryNotContaining(
            file -> file.toString().contains(".jsa") && file.toFile().length() == 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_TOOL_OPTIONS=-Xmx200m",
        "JAVA_TOOL_OPTIONS='-XX:MaxRAM=2g -XX:MaxRAMPercentage=10'",
        "ulimit -v 800000;",
        "ulimit -d 400000;"
      })
  void theUsersLimitBoundsTheHashTable(String setting) throws Exception {
    String commands = " \"$0\" <<< $'setoption name Hash value 512\\ngo depth 1'";
    assertThat(shell(setting + commands).assertSucceeded().out())
        .contains("no room for a hash table of 512 MB", "bestmove");
  }

  @Test
  void whatCannotWorkGetsOneLineThatSaysWhy() throws Exception {
    assertRefuses("JAVA_TOOL_OPTIONS=-Xmx1k", "-Xmx1k: Too small maximum heap");
    assertRefuses("_JAVA_OPTIONS='-XX:+UseG1GC -XX:+UseZGC'", "Multiple garbage collectors");
    assertRefuses("ulimit -v 300000;", "ulimit -v allows 292 MB");
  }

  @Test
  void aCacheNamesATemporaryFolderThatCannotBeUsed() throws Exception {
    String review = " \"$0\" review - --depth 1 --cache k.db <<< '[Variant \"3check\"] e4 *'";
    Checkout.Run run = shell("JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=missing" + review);
    assertThat(run.status()).isEqualTo(1);
    // Newer JVMs warn of the missing folder themselves.
    assertThat(run.err().lines().filter(line -> !line.startsWith("WARNING: java.io.tmpdir")))
        .singleElement()
        .asString()
        .contains("it is unpacked to missing");
  }

  private void assertRefuses(String setting, String cause) throws Exception {
    Checkout.Run run = shell(setting + " \"$0\"");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }

  /** Runs a script in which {@code $0} is the launcher. */
  private Checkout.Run shell(String script) throws Exception {
    List<String> command = List.of("bash", "-c", script, Checkout.LAUNCHER);
    return Checkout.run(Checkout.process(command).directory(folder.toFile()), "");
  }
}
