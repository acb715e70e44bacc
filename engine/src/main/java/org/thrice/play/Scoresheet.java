package org.thrice.play;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.game.Ply;
import org.thrice.game.Variation;

/** The record of a game that is being played, with its clock if it has one. */
public final class Scoresheet {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT);

  /** An end that the board doesn't show: a side has resigned, or has run out of time. */
  public record Forfeit(Side side, boolean onTime, String result) {}

  private record Turn(Position position, Optional<ChessClock> clock) {}

  private final String date = LocalDate.now(ZoneId.systemDefault()).format(DATE);
  private final String white;
  private final String black;
  private final LongSupplier nanoTime;

  /** How things stood when the players began, and after each of their moves. */
  private final List<Turn> turns = new ArrayList<>();

  private long turnBegan;
  private @Nullable Forfeit forfeit;

  /** Starts the clock, which reads the time from {@code nanoTime}. */
  public Scoresheet(
      Position start,
      String white,
      String black,
      Optional<ChessClock> clock,
      LongSupplier nanoTime) {
    this.white = white;
    this.black = black;
    this.nanoTime = nanoTime;
    begin(new Turn(start, clock));
  }

  public Position position() {
    return turn().position();
  }

  /** Returns the clock as it stands at this moment. */
  public Optional<ChessClock> clock() {
    Duration spent = Duration.ofNanos(nanoTime.getAsLong() - turnBegan);
    return turn().clock().map(clock -> clock.spend(position().sideToMove(), spent));
  }

  public boolean isOver() {
    return forfeit != null || position().outcome().isPresent();
  }

  public Optional<Forfeit> forfeit() {
    return Optional.ofNullable(forfeit);
  }

  /** Tells whether the side to move has used up its time, which {@link #callFlag} would record. */
  public boolean isFlagDown() {
    return !isOver()
        && clock().filter(now -> now.left(position().sideToMove()).isZero()).isPresent();
  }

  /** Ends the game if the side to move is out of time, and returns whether it did. */
  public boolean callFlag() {
    if (!isFlagDown()) {
      return false;
    }
    Side late = position().sideToMove();
    // A lone king can give neither check nor mate.
    forfeit = new Forfeit(late, true, hasLoneKing(late.opposite()) ? "1/2-1/2" : lossOf(late));
    return true;
  }

  public void play(Move move) {
    Side mover = position().sideToMove();
    begin(new Turn(position().play(move), clock().map(now -> now.withIncrement(mover))));
  }

  public void resign(Side side) {
    forfeit = new Forfeit(side, false, lossOf(side));
  }

  /** Goes back to a side's last turn with the time it had, and returns whether there was one. */
  public boolean takeBack(Side side) {
    for (int ply = turns.size() - 2; ply >= 0; ply--) {
      Turn turn = turns.get(ply);
      if (turn.position().sideToMove() == side) {
        turns.subList(ply, turns.size()).clear();
        forfeit = null;
        begin(turn);
        return true;
      }
    }
    return false;
  }

  public Game game() {
    Game game =
        Game.leadingTo(position())
            .withTag("Event", "Casual game")
            .withTag("Date", date)
            .withTag("Round", "-")
            .withTag("White", white)
            .withTag("Black", black);
    Game timed = turns.get(0).clock().map(start -> withTimes(game, start)).orElse(game);
    if (forfeit == null) {
      return timed;
    }
    Game ended = timed.withResult(forfeit.result());
    return forfeit.onTime() ? ended.withTag("Termination", "Time forfeit") : ended;
  }

  /** The moves that set up the first position took no time, and get no comment. */
  private Game withTimes(Game game, ChessClock start) {
    List<Ply> plies = new ArrayList<>(game.mainLine().plies());
    for (Turn turn : turns.subList(1, turns.size())) {
      int ply = turn.position().history().size() - 1;
      Side mover = turn.position().sideToMove().opposite();
      plies.set(ply, plies.get(ply).with(new Comment(turn.clock().orElseThrow().comment(mover))));
    }
    return game.withMainLine(new Variation(List.of(), plies))
        .withTag("TimeControl", start.timeControl());
  }

  private Turn turn() {
    return turns.get(turns.size() - 1);
  }

  private void begin(Turn turn) {
    turns.add(turn);
    turnBegan = nanoTime.getAsLong();
  }

  private boolean hasLoneKing(Side side) {
    return Square.all().stream()
        .flatMap(square -> position().pieceAt(square).stream())
        .noneMatch(piece -> piece.side() == side && piece.type() != Piece.Type.KING);
  }

  private static String lossOf(Side side) {
    return side == Side.WHITE ? "0-1" : "1-0";
  }
}
