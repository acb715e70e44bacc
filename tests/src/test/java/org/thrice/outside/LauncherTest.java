package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a checkout of its own, where a stand-in for Maven copies the real jar. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String BUILD =
      """
      echo "build output"; echo build >> builds
      mkdir -p engine/target; echo half > engine/target/thrice.jar
      sleep 0.5; cp '%s' engine/target/thrice.jar
      """
          .formatted(Checkout.JAR);

  @TempDir Path folder;
  private Path checkout;
  private Path bin;

  @BeforeEach
  void layOut() throws IOException, InterruptedException {
    checkout = folder.resolve("a checkout");
    bin = Files.createDirectory(folder.resolve("bin"));
    Files.createDirectories(checkout.resolve("engine/src/main"));
    Files.createDirectories(checkout.resolve("engine/src/launcher"));
    for (String file :
        List.of(
            "thrice",
            "pom.xml",
            "engine/pom.xml",
            "engine/src/launcher/host.sh",
            "engine/src/launcher/launcher.sh",
            "engine/src/launcher/jvm.options")) {
      Files.copy(Checkout.ROOT.resolve(file), checkout.resolve(file));
    }
    String tools = "bash cat cksum cp dirname find ln mkdir mv readlink rm sleep touch";
    for (String tool : tools.split(" ", -1)) {
      script(tool, "exec '" + Checkout.program(tool) + "' \"$@\"");
    }
    script("mvn", BUILD);
  }

  @Test
  void itBuildsOnceAndAgainAfterAChange() throws Exception {
    assertThat(assertGreets(launcher()).err()).contains("building", "build output");
    assertThat(assertGreets(launcher()).err()).isEmpty();
    Files.setLastModifiedTime(checkout.resolve("engine/target/thrice.jar"), FileTime.fromMillis(0));
    assertGreets(launcher());
    assertThat(Files.readAllLines(checkout.resolve("builds"))).hasSize(2);
  }

  @Test
  void twoFirstStartsAtOnceShareOneBuild() throws Exception {
    FutureTask<Checkout.Run> other = new FutureTask<>(() -> assertGreets(launcher()));
    new Thread(other).start();
    assertGreets(launcher());
    other.get();
    assertThat(Files.readAllLines(checkout.resolve("builds"))).hasSize(1);
  }

  @Test
  void aBuildThatFailsOrIsKilledDoesNotSpoilTheNext() throws Exception {
    script("mvn", "echo broken; exit 1");
    Checkout.Run failed = Checkout.run(launcher(), "");
    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.out()).isEmpty();
    assertThat(failed.err()).contains("broken").endsWith("thrice: the build failed\n");
    // The lock names the launcher's process.
    script("mvn", BUILD.replace("sleep 0.5;", "kill -9 $(readlink target/build.lock); exit;"));
    assertThat(Checkout.run(launcher(), "").status()).isEqualTo(137);
    script("mvn", BUILD);
    assertGreets(launcher());
  }

  @Test
  void itWorksThroughLinksFromAnotherFolderWithJavaOnThePath() throws Exception {
    Files.createSymbolicLink(bin.resolve("java"), Path.of(Checkout.JAVA));
    Files.createSymbolicLink(bin.resolve("relative"), Path.of("../a checkout/thrice"));
    Path link = Files.createSymbolicLink(folder.resolve("absolute"), bin.resolve("relative"));
    ProcessBuilder builder = launcher().command(link.toString()).directory(bin.toFile());
    builder.environment().remove("JAVA_HOME");
    assertGreets(builder);
  }

  @Test
  void aDamagedClassArchiveDoesNotReachTheClient() throws Exception {
    assertGreets(launcher());
    Path archive;
    try (Stream<Path> files = Files.list(checkout.resolve("engine/target"))) {
      archive = files.filter(file -> file.toString().endsWith(".jsa")).findAny().orElseThrow();
    }
    assertThat(archive).isNotEmptyFile();
    FileTime time = Files.getLastModifiedTime(archive);
    Files.delete(archive);
    Files.setLastModifiedTime(Files.writeString(archive, "damaged".repeat(1000)), time);
    assertThat(assertGreets(launcher()).err()).isEmpty();
  }

  @Test
  void aClassArchiveThatCannotBeMadeLeavesNoFile() throws Exception {
    script(
        "java",
        "case \"$*\" in *-Xshare:dump*) exit 1;; esac; exec '" + Checkout.JAVA + "' \"$@\"");
    ProcessBuilder builder = launcher();
    builder.environment().remove("JAVA_HOME");
    assertGreets(builder);
    assertThat(checkout.resolve("engine/target")).isDirectoryNotContaining("glob:**.jsa*");
  }

  @Test
  void theBuildDoesNotInsistOnItsOwnCollector() throws Exception {
    script(
        "mvn", "'" + Checkout.JAVA + "' -XX:+UseSerialGC $MAVEN_OPTS -version || exit\n" + BUILD);
    ProcessBuilder builder = launcher();
    builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
    assertGreets(builder);
  }

  @Test
  void aMissingOrOldJavaGetsOneLine() throws Exception {
    ProcessBuilder builder = launcher();
    builder.environment().put("JAVA_HOME", "/no/such/jdk");
    assertRefuses(builder, "JAVA_HOME is /no/such/jdk");
    builder.environment().remove("JAVA_HOME");
    assertRefuses(builder, "Java 17 or newer is needed; install it");
    script("java", "echo 'openjdk version \"1.8.0_392\"' >&2");
    assertRefuses(builder, "is 1.8.0_392");
    script("java", "echo 'openjdk version \"11.0.2\" 2019-01-15' >&2");
    assertRefuses(builder, "is 11.0.2");
  }

  @Test
  void aMissingMavenGetsOneLine() throws Exception {
    Files.delete(bin.resolve("mvn"));
    assertRefuses(launcher(), "Maven (mvn) is needed");
  }

  private ProcessBuilder launcher() {
    ProcessBuilder builder = Checkout.process(List.of(checkout.resolve("thrice").toString()));
    builder.environment().put("PATH", bin.toString());
    // The Maven that runs these tests may have passed on its own.
    builder.environment().remove("MAVEN_OPTS");
    return builder;
  }

  private void script(String name, String text) throws IOException {
    Path file = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + text);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private static Checkout.Run assertGreets(ProcessBuilder builder) throws Exception {
    Checkout.Run run = Checkout.run(builder, "uci\n").assertSucceeded();
    assertThat(run.out()).startsWith("id name Thrice").endsWith("uciok\n");
    return run;
  }

  private static void assertRefuses(ProcessBuilder builder, String cause) throws Exception {
    Checkout.Run run = Checkout.run(builder, "");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }
}
