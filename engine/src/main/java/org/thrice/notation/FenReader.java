package org.thrice.notation;

import static org.thrice.io.Printable.quote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Piece;
import org.thrice.board.Rules;
import org.thrice.board.Setup;
import org.thrice.board.Square;

/** Reads one FEN or EPD line, in any dialect, field by field. */
final class FenReader {
  private static final Pattern CHECKS_LEFT = Pattern.compile("(\\d)\\+(\\d)");
  private static final Pattern CHECKS_GIVEN = Pattern.compile("\\+(\\d)\\+(\\d)");
  private static final Pattern CLOCK = Pattern.compile("\\d{1,6}");

  private final EpdLine line;
  private final Deque<String> fields;
  private final Setup setup;
  private String counterField = "";

  FenReader(EpdLine line, Rules rules) {
    this.line = line;
    fields = new ArrayDeque<>(line.fields());
    setup = new Setup(rules);
  }

  Board read(Consumer<String> notes) {
    List<String> heldNotes = new ArrayList<>();
    readPieces(required("piece placement"));
    readSideToMove(required("side to move"));
    CastlingField.read(required("castling"), setup, heldNotes::add);
    readEnPassant(required("en passant"));
    readCountersIfNext();
    if (isNumberNext()) {
      setup.halfmoveClock = readClock("halfmove clock");
    }
    if (isNumberNext()) {
      setup.fullmoveNumber = Math.max(1, readClock("move number"));
    }
    readCountersIfNext();
    checkRestIsEpd();
    readEpdClocks();
    Optional<Setup.Flaw> flaw = setup.flaw();
    if (flaw.isPresent()) {
      throw new NotationException(describe(flaw.get()));
    }
    heldNotes.forEach(notes);
    line.doubts().forEach(notes);
    return setup.toBoard();
  }

  private String required(String name) {
    if (fields.isEmpty()) {
      throw new NotationException("the " + name + " field is missing");
    }
    return fields.remove();
  }

  private void readPieces(String field) {
    String[] ranks = field.split("/", 9);
    if (ranks.length != 8) {
      throw new NotationException(
          "the piece placement " + quote(field) + " must have 8 ranks, separated by '/'");
    }
    for (int rank = 0; rank < 8; rank++) {
      readRank(ranks[7 - rank], rank);
    }
  }

  private void readRank(String text, int rank) {
    int file = 0;
    for (int i = 0; i < text.length() && file <= 8; i++) {
      char letter = text.charAt(i);
      if (letter >= '1' && letter <= '8') {
        file += letter - '0';
      } else if (Names.parsePiece(letter) == Piece.NONE) {
        throw new NotationException(
            quote(String.valueOf(letter)) + " on rank " + (rank + 1) + " is not a piece");
      } else if (file++ < 8) {
        setup.place(Names.parsePiece(letter), Square.of(file - 1, rank));
      }
    }
    if (file != 8) {
      throw new NotationException("rank " + (rank + 1) + ", " + quote(text) + ", needs 8 squares");
    }
  }

  private void readSideToMove(String field) {
    setup.sideToMove =
        switch (field) {
          case "w", "W" -> Color.WHITE;
          case "b", "B" -> Color.BLACK;
          default ->
              throw new NotationException("the side to move is " + quote(field) + ", not w or b");
        };
  }

  private void readEnPassant(String field) {
    setup.enPassantSquare = Names.parseSquare(field);
    if (setup.enPassantSquare == Square.NONE && !field.equals("-")) {
      throw new NotationException("the en passant field " + quote(field) + " is not a square or -");
    }
  }

  private void readCountersIfNext() {
    if (fields.isEmpty() || fields.element().indexOf('+') < 0) {
      return;
    }
    if (!counterField.isEmpty()) {
      throw new NotationException(
          "there is a second check counter field, " + quote(fields.remove()));
    }
    counterField = fields.remove();
    boolean given = counterField.startsWith("+");
    Matcher counters = (given ? CHECKS_GIVEN : CHECKS_LEFT).matcher(counterField);
    if (!counters.matches()) {
      throw new NotationException(
          "the check counter field "
              + quote(counterField)
              + " must be checks remaining, like 3+2, or checks given, like +0+1");
    }
    if (setup.rules.countsChecks()) {
      int white = Integer.parseInt(counters.group(1));
      int black = Integer.parseInt(counters.group(2));
      setup.whiteChecksLeft = given ? setup.rules.checksToWin() - white : white;
      setup.blackChecksLeft = given ? setup.rules.checksToWin() - black : black;
    }
  }

  private boolean isNumberNext() {
    return !fields.isEmpty() && fields.element().indexOf('+') < 0;
  }

  private int readClock(String name) {
    String field = fields.remove();
    if (!CLOCK.matcher(field).matches()) {
      throw new NotationException(
          "the " + name + " " + quote(field) + " is not a number from 0 to " + Fen.MAX_CLOCK);
    }
    return Integer.parseInt(field);
  }

  /** EPD has no clock fields, but an operation for each. */
  private void readEpdClocks() {
    Map<String, List<String>> operations = line.operations();
    epdClock(operations, "hmvc").ifPresent(plies -> setup.halfmoveClock = plies);
    epdClock(operations, "fmvn").ifPresent(number -> setup.fullmoveNumber = Math.max(1, number));
  }

  private static Optional<Integer> epdClock(Map<String, List<String>> operations, String opcode) {
    String operand = String.join(" ", operations.getOrDefault(opcode, List.of()));
    return Optional.of(operand).filter(CLOCK.asMatchPredicate()).map(Integer::valueOf);
  }

  /** Moves after a FEN are refused, since dropping them would silently give another position. */
  private void checkRestIsEpd() {
    if (fields.isEmpty() && line.hasMoves()) {
      throw new NotationException(
          "moves can't follow a FEN here, as " + quote(line.rest()) + " does");
    }
    if (!fields.isEmpty() || !line.endsAsEpd()) {
      String next = fields.isEmpty() ? line.rest() : fields.element();
      throw new NotationException(quote(next) + " is neither a FEN field nor an EPD operation");
    }
  }

  private String describe(Setup.Flaw flaw) {
    return switch (flaw) {
      case KING_COUNT -> "each side needs exactly one king";
      case PAWN_ON_BACK_RANK -> "a pawn stands on the first or last rank";
      case WAITING_SIDE_IN_CHECK ->
          "the side not to move ("
              + Names.color(Color.opposite(setup.sideToMove))
              + ") is in check";
      case CHECK_COUNTERS ->
          "the check counter field "
              + quote(counterField)
              + " is out of range: each side has 0 to "
              + setup.rules.checksToWin()
              + " checks remaining, and only one can have none";
    };
  }
}
