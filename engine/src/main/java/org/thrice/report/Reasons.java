package org.thrice.report;

import static org.thrice.report.Wording.format;

import java.util.Collections;
import java.util.List;
import org.thrice.Move;
import org.thrice.Piece;
import org.thrice.Side;
import org.thrice.Square;
import org.thrice.review.Reason;
import org.thrice.review.ReviewedMove;
import org.thrice.review.Step;

/** Puts the reason for an error into a sentence. */
public final class Reasons {
  private static final List<String> NUMBERS = List.of("a", "two", "three", "four", "five");

  private final ReviewedMove error;
  private final Reason reason;
  private final String opponent;

  private Reasons(ReviewedMove error) {
    this.error = error;
    reason = error.reason().orElseThrow();
    opponent = Wording.side(error.side().opposite());
  }

  public static String sentence(ReviewedMove error) {
    return new Reasons(error).sentence();
  }

  /** Names a kind of reason as a player's habit. */
  public static String habit(Reason.Kind kind) {
    return switch (kind) {
      case MISSED_WIN -> "Misses a forced win";
      case PROVED_LOSS -> "Plays a proved loss";
      case ALLOWED_WIN -> "Allows a forced win";
      case FORK -> "Allows a fork with check";
      case EMPTY_CHECK -> "Overpays for a check";
      case OPENED_LINE -> "Opens a line to the king";
      case IGNORED_THREAT -> "Ignores a threat";
      case LOST_MATERIAL -> "Loses material";
      case MISSED_MATERIAL -> "Misses material";
      case FREE_CHECK -> "Allows a free check";
      case SACRIFICE -> "Concedes a check for material";
      case MISSED_CHECK -> "Misses a check";
      case ALLOWED_ATTACK -> "Allows an attack";
      case KING_WALK -> "Misplaces the king";
      case WEAKENED_KING -> "Weakens the king's cover";
      case MISSED_ATTACK -> "Misses an attack";
      case LOST_TIME -> "Loses time";
      case BAD_EXCHANGE -> "Makes a poor exchange";
      case SLOW_DEVELOPMENT -> "Neglects development";
      case LOST_CENTRE -> "Neglects the centre";
      case KING_PRESSURE -> "Lets pieces near the king";
      case MISSED_PRESSURE -> "Leaves the other king in peace";
      case MISSED_FILE -> "Leaves a rook idle";
      case OTHER -> "Other errors";
    };
  }

  private String sentence() {
    Side us = error.side();
    Side them = us.opposite();
    return switch (reason.kind()) {
      case MISSED_WIN -> format("Misses a win in %d.", error.before().score().value());
      case PROVED_LOSS -> provedLoss();
      case ALLOWED_WIN -> allowedWin();
      case FORK -> format("Loses the %s to a fork with check: %s.", victim(), line());
      case EMPTY_CHECK ->
          format("Spends %s on a check that leads nowhere: %s.", lost(us), paidLine());
      case OPENED_LINE -> format("Opens the %s to the king: %s.", openedLine(), line());
      case IGNORED_THREAT -> format("Ignores the threat of %s, which %s.", line(), harm());
      case LOST_MATERIAL -> format("Loses %s: %s.", lost(us), paidLine());
      case MISSED_MATERIAL -> format("Misses the chance to win %s: %s.", lost(them), paidLine());
      case FREE_CHECK -> format("Allows a check that costs %s nothing: %s.", opponent, paidLine());
      case SACRIFICE -> sacrifice(lost(them));
      case MISSED_CHECK -> format("Misses the chance to land a check: %s.", line());
      case ALLOWED_ATTACK -> format("Lets %s build an attack: %s.", opponent, threat());
      case KING_WALK -> kingWalk();
      case WEAKENED_KING -> format("Weakens the king: the pawn on %s was its cover.", origin());
      case MISSED_ATTACK -> format("Misses the chance to attack: %s.", threat());
      case LOST_TIME -> format("Loses time: %s drives the %s away.", line(), movedPiece());
      case BAD_EXCHANGE -> format("Starts an exchange that helps %s: %s.", opponent, line());
      case SLOW_DEVELOPMENT -> format("Neglects development: %s %s.", line(), development());
      case LOST_CENTRE -> format("Neglects the centre, where %s would put a pawn.", line());
      case KING_PRESSURE -> format("Lets %s close in on the king: %s.", opponent, aim());
      case MISSED_PRESSURE -> format("Misses the chance to close in on the king: %s.", aim());
      case MISSED_FILE -> format("Leaves a rook idle: %s takes the %s.", line(), takenFile());
      case OTHER -> format("Gives %s an easier game, though no short tactic shows why.", opponent);
    };
  }

  private String provedLoss() {
    return reason.evidence().isEmpty()
        ? "Is a proved loss."
        : format("Is a proved loss: %s wins by force.", line());
  }

  private String allowedWin() {
    int moves = error.after().score().value();
    if (reason.evidence().isEmpty()) {
      return format("Allows a win in %d.", moves);
    }
    return moves == 1
        ? format("Allows %s, which wins at once.", line())
        : format("Allows a win in %d, starting with %s.", moves, line());
  }

  private String sacrifice(String price) {
    return reason.continuation().isTakenAfter(reason.evidence().size())
        ? format("Lets %s land a check by sacrificing %s: %s.", opponent, price, paidLine())
        : format(
            "Allows a check that is worth more to %s than %s: %s.", opponent, price, paidLine());
  }

  private String kingWalk() {
    return reason.point().after().castlingRooks().equals(error.position().castlingRooks())
        ? "Brings the king out from its back rank, where it was harder to check."
        : "Gives up castling, when the king could have stayed at home.";
  }

  private String harm() {
    Step reply = reason.point();
    if (reply.victim().isEmpty()) {
      return "lands a safe check";
    }
    return "takes the " + victim() + (reply.isCheck() ? " with check" : "");
  }

  private String openedLine() {
    Move played = error.move();
    Move check = reason.point().move();
    if (played.from().file() == check.to().file()) {
      return fileOf(played.from());
    }
    return played.from().rank() == check.to().rank() ? "rank" : "diagonal";
  }

  private String takenFile() {
    return fileOf(reason.point().move().to());
  }

  private static String fileOf(Square square) {
    return square.toString().charAt(0) + "-file";
  }

  private String development() {
    Step better = reason.point();
    return better.move().isCastling()
        ? "would tuck the king away"
        : "would bring the " + Wording.lowerCase(better.piece()) + " into play";
  }

  private String aim() {
    return line() + " aims at " + reason.point().aimNearKing().orElseThrow();
  }

  private String threat() {
    return line() + " threatens " + reason.point().threatenedCheck().orElseThrow().san();
  }

  /** A sentence that names a price quotes the line until that price is paid. */
  private String paidLine() {
    return MoveText.numbered(reason.evidenceWithCaptures());
  }

  private String line() {
    return MoveText.numbered(reason.evidence());
  }

  private String victim() {
    return Wording.lowerCase(reason.point().victim().orElseThrow());
  }

  private String origin() {
    return error.move().from().toString();
  }

  private String movedPiece() {
    return Wording.lowerCase(reason.continuation().steps().get(0).piece());
  }

  /** Returns {@code a rook}, or {@code a rook (for two pawns)}. */
  private String lost(Side side) {
    List<Piece.Type> won = reason.continuation().losses(side.opposite());
    String price = pieces(reason.continuation().losses(side));
    return won.isEmpty() ? price : price + " (for " + pieces(won) + ")";
  }

  private static String pieces(List<Piece.Type> types) {
    return String.join(
        " and ",
        types.stream().distinct().map(t -> pieces(t, Collections.frequency(types, t))).toList());
  }

  private static String pieces(Piece.Type type, int count) {
    String number = count <= NUMBERS.size() ? NUMBERS.get(count - 1) : Integer.toString(count);
    String name = Wording.lowerCase(type) + (count == 1 ? "" : "s");
    return (type == Piece.Type.QUEEN && count == 1 ? "the" : number) + " " + name;
  }
}
