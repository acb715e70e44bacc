package org.thrice.play;

import java.time.Duration;
import java.util.function.Consumer;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Signal;

/**
 * The engine in a game against a person.
 *
 * @param handicap sets the engine's strength
 * @param moveLimits for its own moves; a clock adds to them
 */
public record Opponent(
    Engine engine, Consumer<Engine> handicap, Limits moveLimits, Limits hintLimits) {
  /** What a move may take beyond its search, mostly for saving the game. */
  private static final Duration OVERHEAD = Duration.ofMillis(100);

  public Move reply(Scoresheet sheet, Signal signal) {
    Position position = sheet.position();
    Limits limits =
        sheet
            .clock()
            .map(now -> onClock(now.left(position.sideToMove()), now.increment()))
            .orElse(moveLimits);
    handicap.accept(engine);
    engine.setOpeningVariety(true);
    return choose(position, limits, signal);
  }

  /** Returns the best move, whatever the handicap. */
  public Move hint(Position position, Signal signal) {
    engine.setSkillLevel(Engine.MAX_SKILL_LEVEL);
    engine.setOpeningVariety(false);
    return choose(position, hintLimits, signal);
  }

  private Limits onClock(Duration left, Duration increment) {
    return moveLimits.withClock(left, increment, 0, OVERHEAD);
  }

  private Move choose(Position position, Limits limits, Signal signal) {
    return engine.search(position, limits, signal, step -> {}).bestMove().orElseThrow();
  }
}
