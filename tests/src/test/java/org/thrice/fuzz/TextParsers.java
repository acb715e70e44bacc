package org.thrice.fuzz;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.thrice.IllegalMoveException;
import org.thrice.InvalidFenException;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Variant;
import org.thrice.game.BadRecordException;
import org.thrice.game.EpdReader;
import org.thrice.game.EpdRecord;
import org.thrice.game.Game;
import org.thrice.game.PgnReader;
import org.thrice.io.TextInput;
import org.thrice.notation.MoveWords;
import org.thrice.notation.PositionText;

/** Each either refuses its input in the documented way, or reads what can be written and reread. */
final class TextParsers {
  /** It has castling, promotion, en passant and ambiguous moves. */
  private static final Position RICH =
      Position.fromFen("r3k2r/1P6/8/3Pp3/R2N4/2N5/8/R3K2R w KQkq e6 3+3 0 1");

  private interface Source<T> {
    Optional<T> next() throws IOException, BadRecordException;
  }

  private TextParsers() {}

  static boolean fen(String text) {
    MoveWords.split(PositionText.of(text).moves());
    boolean accepted = false;
    for (Variant variant : Variant.values()) {
      boolean chess960 = text.length() % 2 == 0;
      Position position;
      try {
        position = Position.fromFen(text, variant, chess960);
      } catch (InvalidFenException refusal) {
        continue;
      }
      accepted = true;
      requireEqual(position, Position.fromFen(position.fen(), variant, chess960));
      for (Move move : position.legalMoves()) {
        requireWritable(position, move);
        position.play(move).outcome();
      }
    }
    return accepted;
  }

  static boolean san(String text) {
    Move move;
    try {
      move = RICH.parseMove(text.replace(" ", ""));
    } catch (IllegalMoveException refusal) {
      return false;
    }
    requireWritable(RICH, move);
    return true;
  }

  static boolean epd(byte[] input) {
    try (EpdReader reader =
        new EpdReader(TextInput.open(new ByteArrayInputStream(input), null, () -> {}))) {
      return readAll(reader::next, TextParsers::requireWritable);
    } catch (IOException refusal) {
      return false;
    }
  }

  static boolean pgn(byte[] input) {
    try (PgnReader reader =
        new PgnReader(TextInput.open(new ByteArrayInputStream(input), null, () -> {}))) {
      return readAll(reader::next, TextParsers::requireWritable);
    } catch (IOException refusal) {
      return false;
    }
  }

  private static <T> boolean readAll(Source<T> source, Consumer<T> check) throws IOException {
    boolean sound = true;
    while (true) {
      try {
        Optional<T> next = source.next();
        if (next.isEmpty()) {
          return sound;
        }
        check.accept(next.get());
      } catch (BadRecordException refusal) {
        sound = false;
      }
    }
  }

  private static void requireWritable(EpdRecord record) {
    requireEqual(record.position(), reread(record, text -> new EpdReader(text)::next).position());
  }

  private static void requireWritable(Game game) {
    Game reread = reread(game, text -> new PgnReader(text)::next);
    requireEqual(game.mainLine().moves(), reread.mainLine().moves());
    requireEqual(game.result(), reread.result());
  }

  private static <T> T reread(T value, Function<Reader, Source<T>> reader) {
    try {
      return reader.apply(new StringReader(value.toString())).next().orElseThrow();
    } catch (IOException | BadRecordException e) {
      throw new AssertionError(value.toString(), e);
    }
  }

  private static void requireWritable(Position position, Move move) {
    requireEqual(move, position.parseMove(position.san(move)));
    requireEqual(move, position.parseMove(move.uci()));
  }

  private static void requireEqual(Object read, Object reread) {
    if (!read.equals(reread)) {
      throw new AssertionError(read + " came back as " + reread);
    }
  }
}
