package org.thrice.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.thrice.IllegalMoveException;
import org.thrice.Position;

class GameTest {
  private static final Position START = Position.start();
  private static final Game GAME = Game.leadingTo(START.play("e4").play("e6"));

  @Test
  void aGameIsWrittenWithTheSevenStandardTagsFirst() throws IOException {
    StringWriter text = new StringWriter();
    new PgnWriter(text)
        .write(GAME.withTag("Opening", "French").withTag("white", "Ann").withResult("1-0"));
    assertThat(text.toString())
        .isEqualTo(
            """
            [Event "?"]
            [Site "?"]
            [Date "????.??.??"]
            [Round "?"]
            [White "Ann"]
            [Black "?"]
            [Result "1-0"]
            [Opening "French"]
            [Variant "Three-check"]

            1. e4 e6 1-0

            """);
  }

  @Test
  void cuteChessGetsItsOwnNameAndTheChecksRemaining() throws Exception {
    String text = "[FEN \"4k3/8/8/8/8/8/8/3QK3 w - - 0 1 +2+0\"] 1. Qd8 1-0";
    Game game = new PgnReader(new StringReader(text)).next().orElseThrow();
    assertThat(PgnWriter.format(game, PgnDialect.CUTE_CHESS)).contains("\"3check\"", " 1+3 0 1\"");
    assertThat(PgnWriter.format(game, PgnDialect.LICHESS)).contains("\"Three-check\"", " +2+0\"");
  }

  @Test
  void noIllegalOrEmptyVariationGetsIntoATree() {
    Ply first = GAME.mainLine().plies().get(0);
    Variation blacksMove = Variation.of(GAME.mainLine().moves().subList(1, 2));
    assertThatThrownBy(() -> withFirst(first.with(blacksMove)))
        .isInstanceOf(IllegalMoveException.class);
    assertThatThrownBy(() -> withFirst(first.with(Variation.of(List.of()))))
        .hasMessageContaining("has no move");
    assertThat(
            withFirst(first.with(new Nag(1), Variation.of(List.of(START.parseMove("d4")))))
                .toString())
        .contains("1. e4 $1 ( 1. d4 ) *");
  }

  @Test
  void noTagCanContradictTheGameOrBreakItsText() {
    for (String name : List.of("FEN", "result", "A \"B")) {
      assertThatThrownBy(() -> GAME.withTag(name, "x")).hasMessageContaining("is not a tag");
    }
    assertThatThrownBy(() -> GAME.withResult("2-0")).hasMessageContaining("is not 1-0");
  }

  private static Game withFirst(Ply ply) {
    return GAME.withMainLine(new Variation(List.of(), List.of(ply)));
  }
}
