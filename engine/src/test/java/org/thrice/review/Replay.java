package org.thrice.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;

/** Plays a reason's moves on the board, and checks its claim by the rules alone. */
final class Replay {
  private final ReviewedMove error;
  private final Reason reason;
  private final Position start;
  private final Side us;
  private final Step point;
  private final Position end;

  private Replay(ReviewedMove error) {
    this.error = error;
    reason = error.reason().orElseThrow();
    start = error.position();
    us = error.side();
    point = reason.point();
    end = after(start, reason.continuation().steps());
  }

  static void verify(ReviewedMove error) {
    Replay replay = new Replay(error);
    assertThat(replay.holds()).as(replay.reason.kind() + " in " + replay.start).isTrue();
  }

  private boolean holds() {
    Side them = us.opposite();
    Position reached = after(reason.evidence().get(0).before(), reason.evidence());
    Position played = start.play(error.move());
    return switch (reason.kind()) {
      case MISSED_WIN -> wins(start, error.before().bestLine(), us);
      case ALLOWED_WIN, PROVED_LOSS -> wins(played, error.after().bestLine(), them);
      case FORK -> isFork() && gain() < 0;
      case EMPTY_CHECK -> played.inCheck() && takes(error.move().to()) && gain() < 0;
      case OPENED_LINE -> reached.inCheck() && crosses(error.move().from(), reached);
      case IGNORED_THREAT -> isForcing(start.playNull().orElseThrow(), point.move());
      case LOST_MATERIAL -> point.side() == them && takes(point.move().to()) && gain() < 0;
      case MISSED_MATERIAL -> point.side() == us && takes(point.move().to()) && gain() > 0;
      case FREE_CHECK -> reached.checksGiven(them) > start.checksGiven(them) && gain() <= 0;
      case SACRIFICE -> reached.checksGiven(them) > start.checksGiven(them) && gain() > 0;
      case MISSED_CHECK -> reached.checksGiven(us) > start.checksGiven(us);
      case ALLOWED_ATTACK -> point.side() == them && threatensCheck(reached);
      case MISSED_ATTACK -> point.side() == us && threatensCheck(reached);
      case KING_WALK -> !king(played).equals(king(start)) && !error.move().isCastling();
      case WEAKENED_KING ->
          error.san().matches("[a-h].*")
              && Geometry.distance(error.move().from(), king(start)) == 1;
      case LOST_TIME -> canTake(reached, point.move().to(), error.move().to());
      case BAD_EXCHANGE -> start.isCapture(error.move()) && takes(error.move().to());
      case SLOW_DEVELOPMENT -> point.san().matches("O-O.*") || leavesHome(point);
      case LOST_CENTRE -> point.side() == us && point.san().matches("([a-h]x)?[de][45].?");
      case KING_PRESSURE -> point.side() == them && aimsBesideKing(reached, us);
      case MISSED_PRESSURE -> point.side() == us && aimsBesideKing(reached, them);
      case MISSED_FILE -> point.san().startsWith("R") && isFreeOfOwnPawns(point.move().to().file());
      case OTHER -> error.chancesAfter() < error.chancesBefore();
    };
  }

  /** A line may be cut short, but it never ends in another result. */
  private static boolean wins(Position from, List<Move> line, Side winner) {
    return after(from, Step.along(from, line)).outcome().stream()
        .allMatch(outcome -> outcome.winner().orElseThrow() == winner);
  }

  private boolean isFork() {
    Step check = reason.evidence().get(reason.evidence().size() - 3);
    return check.after().inCheck()
        && check.move().to().equals(point.move().from())
        && check.after().pieceAt(point.move().to()).isPresent()
        && takes(point.move().to());
  }

  private boolean leavesHome(Step step) {
    return step.san().matches("[NB].*") && step.move().from().rank() == (us == Side.WHITE ? 0 : 7);
  }

  private boolean aimsBesideKing(Position position, Side side) {
    Square aim = point.aimNearKing().orElseThrow();
    return Geometry.distance(aim, position.kingSquare(side)) == 1
        && position.attacks(point.move().to(), aim);
  }

  private boolean isFreeOfOwnPawns(int file) {
    return IntStream.range(0, 8)
        .mapToObj(rank -> start.pieceAt(new Square(file, rank)))
        .flatMap(Optional::stream)
        .noneMatch(piece -> piece.side() == us && piece.type() == Piece.Type.PAWN);
  }

  private boolean crosses(Square vacated, Position checked) {
    return Geometry.between(point.move().to(), king(checked)).contains(vacated);
  }

  private boolean takes(Square square) {
    return point.before().isCapture(point.move()) && point.move().to().equals(square);
  }

  private boolean threatensCheck(Position position) {
    return position
        .playNull()
        .orElseThrow()
        .givesCheck(point.threatenedCheck().orElseThrow().move());
  }

  private static boolean isForcing(Position position, Move move) {
    return position.isCapture(move) || position.givesCheck(move);
  }

  private static boolean canTake(Position position, Square from, Square to) {
    return position.attacks(from, to) && position.pieceAt(to).isPresent();
  }

  private Square king(Position position) {
    return position.kingSquare(us);
  }

  /** Counts the pieces on the board. A promoted piece counts as the pawn that it was. */
  private int gain() {
    int promoted = 0;
    for (Step step : reason.continuation().steps()) {
      int growth = step.move().promotion().map(type -> Step.worth(type) - 1).orElse(0);
      promoted += step.side() == us ? growth : -growth;
    }
    return material(end) - material(start) - promoted;
  }

  private int material(Position position) {
    return Square.all().stream()
        .flatMap(square -> position.pieceAt(square).stream())
        .mapToInt((Piece piece) -> Step.worth(piece.type()) * (piece.side() == us ? 1 : -1))
        .sum();
  }

  private static Position after(Position from, List<Step> steps) {
    Position position = from;
    for (Step step : steps) {
      position = position.play(step.move());
    }
    return position;
  }
}
