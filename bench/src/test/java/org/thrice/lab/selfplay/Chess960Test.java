package org.thrice.lab.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.thrice.board.Rules;
import org.thrice.board.Setup;
import org.thrice.notation.Fen;

class Chess960Test {
  @Test
  void theStartsAreDistinctAndInScharnaglsOrder() {
    List<String> backRanks =
        IntStream.range(0, Chess960.STARTS).mapToObj(Chess960Test::backRank).toList();

    assertThat(backRanks).doesNotHaveDuplicates().startsWith("bbqnnrkr").endsWith("rkrnnqbb");
    assertThat(backRanks)
        .allMatch(rank -> rank.matches(".*r.*k.*r.*") && rank.matches(".*b(..)*b.*"));
    assertThat(backRanks.get(Chess960.ORDINARY)).isEqualTo("rnbqkbnr");
  }

  private static String backRank(int number) {
    Setup setup = new Setup(new Rules(3, true));
    Chess960.arrange(setup, number);
    return Fen.format(setup.toBoard()).substring(0, 8);
  }
}
