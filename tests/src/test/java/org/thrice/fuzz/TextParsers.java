package org.thrice.fuzz;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import org.thrice.IllegalMoveException;
import org.thrice.InvalidFenException;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Variant;
import org.thrice.board.Rules;
import org.thrice.notation.EpdReader;
import org.thrice.notation.InputFault;
import org.thrice.notation.Lines;
import org.thrice.notation.PgnGame;
import org.thrice.notation.PgnReader;
import org.thrice.notation.PgnWriter;
import org.thrice.report.RestatedGames;
import org.thrice.review.Game;
import org.thrice.review.GameRules;

/** Each either refuses its input in the documented way, or reads what can be written and reread. */
final class TextParsers {
  /** It has castling, promotion, en passant and ambiguous moves. */
  private static final Position RICH =
      Position.fromFen("r3k2r/1P6/8/3Pp3/R2N4/2N5/8/R3K2R w KQkq e6 3+3 0 1");

  private interface Source {
    /** Returns false at the end. */
    boolean readNext() throws IOException, InputFault;
  }

  private TextParsers() {}

  static boolean fen(String text) {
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
    try (Lines lines = new Lines(new ByteArrayInputStream(input))) {
      EpdReader reader = new EpdReader(lines, Rules.THREE_CHECK);
      return readAll(() -> reader.next().isPresent());
    } catch (IOException refusal) {
      return false;
    }
  }

  static boolean pgn(byte[] input) {
    try (Lines lines = new Lines(new ByteArrayInputStream(input))) {
      PgnReader reader = new PgnReader(lines, skipped -> {});
      return readAll(
          () -> {
            Optional<PgnGame> game = reader.next();
            if (game.isPresent()) {
              GameRules untagged = new GameRules(Variant.THREE_CHECK, false);
              GameRules rules =
                  game.get().tag("Variant").flatMap(GameRules::named).orElse(untagged);
              requireWritable(Game.replay(game.get(), rules), rules);
            }
            return game.isPresent();
          });
    } catch (IOException refusal) {
      return false;
    }
  }

  private static boolean readAll(Source source) throws IOException {
    boolean sound = true;
    for (boolean more = true; more; ) {
      try {
        more = source.readNext();
      } catch (InputFault refusal) {
        sound = false;
      }
    }
    return sound;
  }

  private static void requireWritable(Game game, GameRules rules) {
    String written = PgnWriter.format(RestatedGames.of(game), 0);
    try {
      PgnReader reader = new PgnReader(new Lines(new StringReader(written)), skipped -> {});
      List<Move> reread = Game.replay(reader.next().orElseThrow(), rules).moves();
      requireEqual(game.moves(), reread);
    } catch (IOException | InputFault e) {
      throw new AssertionError(written, e);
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
