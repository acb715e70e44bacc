package org.thrice.outside;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
  /** A package imports only from the rows above its own. */
  private static final List<List<String>> ROWS =
      List.of(
          List.of("org.thrice.io.."),
          List.of("org.thrice.board.."),
          List.of("org.thrice.notation..", "org.thrice.eval.."),
          List.of("org.thrice.search..", "org.thrice.solve.."),
          List.of("org.thrice"),
          List.of("org.thrice.debug.."),
          List.of("org.thrice.game.."),
          List.of("org.thrice.analysis.."),
          List.of(
              "org.thrice.book..",
              "org.thrice.review..",
              "org.thrice.explore..",
              "org.thrice.play.."),
          List.of("org.thrice.report"),
          List.of(
              "org.thrice.report.text..",
              "org.thrice.report.json..",
              "org.thrice.report.pgn..",
              "org.thrice.report.html.."),
          List.of("org.thrice.uci..", "org.thrice.cli.."),
          List.of("org.thrice.launch.."));

  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  location.contains("/engine/target/") || location.contains("/thrice/thrice/"))
          .importPackages("org.thrice");

  @Test
  void aPackageImportsOnlyFromTheRowsAboveItsOwn() {
    List<String> forbidden = new ArrayList<>(ROWS.stream().flatMap(List::stream).toList());
    for (List<String> row : ROWS) {
      for (String own : row) {
        String[] others =
            forbidden.stream().filter(name -> !name.equals(own)).toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(own)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(others)
            .allowEmptyShould(true)
            .check(ENGINE);
      }
      forbidden.removeAll(row);
    }
  }

  @Test
  void afterTheApiOnlyDebugImportsTheEnginesInnerPackages() {
    int afterDebug = ROWS.indexOf(List.of("org.thrice.debug..")) + 1;
    noClasses()
        .that()
        .resideInAnyPackage(
            ROWS.stream().skip(afterDebug).flatMap(List::stream).toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.thrice.board..", "org.thrice.eval..", "org.thrice.search..", "org.thrice.solve..")
        .check(ENGINE);
  }

  @Test
  void everyClassIsInSomeRow() {
    classes()
        .should()
        .resideInAnyPackage(ROWS.stream().flatMap(List::stream).toArray(String[]::new))
        .check(ENGINE);
  }

  @Test
  void thereIsNoMutableStaticState() {
    fields().that().areStatic().should().beFinal().check(ENGINE);
  }

  @Test
  void onlyTheFrontEndsPrintOrExit() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.thrice.cli..", "org.thrice.launch..")
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(ENGINE);
  }
}
