package org.thrice.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Variant;

class PythonChessRulesTest {
  private static final int POSITIONS = 100_000;

  @Test
  void movesCountersAndOutcomesAgreeWithPythonChess() throws Exception {
    Checkout.Run run = Checkout.python("random_games.py", "1", Integer.toString(POSITIONS));
    assertEquals(0, run.status(), run.err());
    List<String> lines = run.out().lines().toList();
    assertEquals(POSITIONS, lines.size());
    Position position = Position.start();
    for (String line : lines) {
      String[] fields = line.split("\\|", -1);
      String arrival = fields[0];
      if (arrival.equals("standard") || arrival.equals("chess960")) {
        position = Position.fromFen(fields[2], Variant.THREE_CHECK, arrival.equals("chess960"));
      } else {
        assertEquals(fields[1], position.san(position.parseMove(arrival)), position.fen());
        position = position.play(arrival);
      }
      String moves = legalMoves(position);
      String outcome = position.outcome().map(end -> end.reason() + " " + end.result()).orElse("");
      assertEquals(List.of(fields).subList(2, 5), List.of(position.fen(), moves, outcome));
    }
  }

  @Test
  void anyCastlingAndEnPassantFieldsGiveTheMovesOfPythonChess() throws Exception {
    List<String> lines =
        Checkout.python("cleaned_rights.py", "1", "20000").assertSucceeded().out().lines().toList();
    int castlings = 0;
    int enPassants = 0;
    for (String line : lines) {
      String[] fields = line.split("\\|", -1);
      Position position =
          Position.fromFen(fields[1], Variant.THREE_CHECK, Boolean.parseBoolean(fields[0]));
      assertEquals(fields[2], legalMoves(position), line);
      castlings += position.legalMoves().stream().anyMatch(Move::isCastling) ? 1 : 0;
      enPassants += position.enPassantSquare().isPresent() ? 1 : 0;
    }
    assertThat(List.of(castlings, enPassants)).allMatch(count -> count > 100);
  }

  private static String legalMoves(Position position) {
    return position.legalMoves().stream().map(Move::uci).sorted().collect(Collectors.joining(" "));
  }
}
