package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Wdl;
import org.thrice.book.Book;
import org.thrice.book.BookMove;
import org.thrice.book.PackedBook;
import org.thrice.book.Provenance;
import org.thrice.book.Worth;

/** A move from the book is known by its 0 nodes. */
class UciBookTest extends Conversation {
  @TempDir Path folder;

  @Test
  void theBookIsOffUntilItIsAskedFor() {
    assertThat(searchStart("go depth 2").number("nodes")).isPositive();
    engine.set("OwnBook", true);
    Answer answer = searchStart("go movetime 600000");
    BookMove best = Book.builtIn().moves(Position.start()).get(0);
    assertThat(answer.number("nodes")).isZero();
    assertThat(answer.move()).isEqualTo(best.move().uci());
    assertThat(answer.score()).isEqualTo(best.score().toString());
  }

  @ParameterizedTest
  @CsvSource({
    "setoption name UCI_AnalyseMode value true, go depth 2",
    "setoption name MultiPV value 2, go depth 2",
    "setoption name UCI_Variant value 5check, go depth 2",
    "setoption name UCI_Variant value chess, go depth 2",
    "position startpos moves g1f3 g8f6 f3g1 f6g8, go depth 2",
    "position startpos, go depth 2 searchmoves h2h4",
    "position startpos, go mate 1"
  })
  void analysisOtherVariantsAndRepetitionsAreSearched(String setUp, String go) {
    engine.set("OwnBook", true);
    assertThat(engine.search(setUp, go).number("nodes")).isPositive();
  }

  @Test
  void anInfiniteSearchDoesNotUseTheBook() {
    engine.set("OwnBook", true);
    engine.send("go infinite");
    assertThat(UciClient.last(engine.until("info depth 2 "))).doesNotContain(" nodes 0 ");
  }

  @Test
  void varietyKeepsWithinItsMarginAndABadFileKeepsTheOldBook() throws IOException {
    List<BookMove> moves = List.of(move("h4", 50), move("a4", 30), move("b4", 29));
    Book book =
        Book.of(
            List.of(Position.start()),
            Map.of(Position.start(), moves),
            new Provenance(List.of(), 1));
    engine.set("BookFile", Files.write(folder.resolve("my book"), PackedBook.bytes(book)));
    engine.set("OwnBook", true);
    Path bad = Files.writeString(folder.resolve("notes"), "1. e4");
    assertThat(engine.outputOf("setoption name BookFile value " + bad))
        .singleElement()
        .asString()
        .contains("it is not a Thrice book");
    assertThat(firstMoves()).containsOnly("h2h4");
    engine.set("BookVariety", 20);
    assertThat(firstMoves()).containsOnly("h2h4", "a2a4");
  }

  private Set<String> firstMoves() {
    Set<String> played = new HashSet<>();
    for (int game = 0; game < 40; game++) {
      played.add(searchStart("go depth 1").move());
    }
    return played;
  }

  private static BookMove move(String san, int centipawns) {
    Worth worth = new Worth(Score.centipawns(centipawns), new Wdl(500, 0, 500), false);
    return new BookMove(Position.start().parseMove(san), worth, 1);
  }
}
