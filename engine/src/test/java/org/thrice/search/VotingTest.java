package org.thrice.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class VotingTest {
  @Test
  void aDeeperThreadWithABetterScoreOutvotesTheMainOne() {
    assertThat(Voting.winner(List.of(line(1, 10, 12), line(2, 40, 13)))).isEqualTo(line(2, 40, 13));
  }

  @Test
  void threadsThatAgreeOutvoteASingleOneAndTheDeepestSpeaks() {
    assertThat(Voting.winner(List.of(line(1, 20, 12), line(2, 10, 12), line(2, 10, 13))))
        .isEqualTo(line(2, 10, 13));
  }

  @Test
  void theShortestWinStandsHoweverShallow() {
    Variation quick = line(3, Scores.winAt(3), 4);

    assertThat(Voting.winner(List.of(line(1, 900, 20), line(2, Scores.winAt(7), 20), quick)))
        .isEqualTo(quick);
  }

  @Test
  void aMoveThatIsKnownToLoseIsNotPlayedOnOneThreadsWord() {
    assertThat(Voting.winner(List.of(line(1, Scores.lossAt(8), 20), line(2, -300, 9))))
        .isEqualTo(line(2, -300, 9));
  }

  @Test
  void aTieGoesToTheMainThread() {
    assertThat(Voting.winner(List.of(line(1, 10, 12), line(2, 10, 12)))).isEqualTo(line(1, 10, 12));
  }

  private static Variation line(int move, int score, int depth) {
    return new Variation(List.of(move), score, Bound.EXACT, depth, depth);
  }
}
