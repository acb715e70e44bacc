package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.board.Perft;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;

class PerftSuitesTest {
  private static final long MAX_COUNT = 10_000_000;
  private static final Pattern POSITION = Pattern.compile("^(?:epd )?(\\w+/\\w+/\\w+/.*)");
  private static final Pattern COUNT = Pattern.compile("(?:^perft |;D)(\\d+) (\\d+)");

  @ParameterizedTest
  @CsvSource({"3check.perft, 3", "tricky.perft, 0", "standard.epd, 0", "fischer.epd, 0"})
  void thePublicSuitesPass(String suite, int checksToWin) throws IOException {
    String fen = "";
    int checked = 0;
    for (String line : Files.readAllLines(Checkout.data("perft/" + suite))) {
      Matcher position = POSITION.matcher(line);
      fen = position.find() ? position.group(1) : fen;
      for (Matcher count = COUNT.matcher(line); count.find(); ) {
        long expected = Long.parseLong(count.group(2));
        if (expected <= MAX_COUNT) {
          Perft perft = new Perft(Fen.parse(fen, new Rules(checksToWin, true)));
          assertEquals(expected, perft.count(Integer.parseInt(count.group(1))), fen);
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(5);
  }
}
