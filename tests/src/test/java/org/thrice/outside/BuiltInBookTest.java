package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds docs/theory.md to the built-in book, and the book to what people play. */
class BuiltInBookTest {
  private static final String PEOPLE = "openings/lichess-3check.bin";

  @Test
  void theManualHasTheBooksMovesAndLines() throws Exception {
    String tables = Checkout.thrice("book", "theory").assertSucceeded().out();
    assertThat(page()).contains(tables.split("\n(?=## )", -1));
  }

  @Test
  void theManualHasThePeoplesLosingMoves() throws Exception {
    String people = Checkout.data(PEOPLE).toString();
    String tables = Checkout.thrice("book", "theory", "--people", people).assertSucceeded().out();
    assertThat(tables).contains("??");
    assertThat(page()).contains(tables);
  }

  @Test
  void mostOfThePeoplesWalksEndInTheBook() throws Exception {
    String people = Checkout.data(PEOPLE).toString();
    String table = Checkout.thrice("book", "coverage", "--people", people).assertSucceeded().out();
    Matcher tenthPly = Pattern.compile(" 10 +([\\d.]+)%").matcher(table);
    assertThat(tenthPly.find()).isTrue();
    assertThat(Double.parseDouble(tenthPly.group(1))).isGreaterThanOrEqualTo(85);
  }

  private static String page() throws IOException {
    return Files.readString(Checkout.ROOT.resolve("docs/theory.md"));
  }
}
