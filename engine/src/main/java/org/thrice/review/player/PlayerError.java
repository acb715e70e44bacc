package org.thrice.review.player;

import org.thrice.Position;
import org.thrice.Side;
import org.thrice.review.Judgement;
import org.thrice.review.Origin;
import org.thrice.review.Reason;
import org.thrice.review.ReviewedMove;

/**
 * The little that a summary keeps of an error.
 *
 * @param ply how many half-moves came before it
 * @param key of the position, whatever its clocks
 * @param winIn the length of the forced win that it missed, or 0
 */
public record PlayerError(
    Origin game,
    int ply,
    int moveNumber,
    Side side,
    String san,
    String bestSan,
    String fen,
    long key,
    Judgement judgement,
    Reason.Kind kind,
    int winIn) {
  static PlayerError of(Origin game, int ply, ReviewedMove error) {
    Position position = error.position();
    return new PlayerError(
        game,
        ply,
        position.moveNumber(),
        error.side(),
        error.san(),
        position.san(error.bestMove()),
        position.fen(),
        position.key(),
        error.judgement().orElseThrow(),
        error.reason().orElseThrow().kind(),
        error.missedWin() ? error.before().score().value() : 0);
  }
}
