package org.thrice.uci;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.thrice.Position;
import org.thrice.ThriceException;

/**
 * The position that the client has set. After a refusal there is none, since the one before is not
 * what the client has.
 */
final class CurrentPosition {
  private final OptionValues options;
  private final Consumer<String> notes;

  /** The last position command; none if it was malformed. */
  private @Nullable PositionCommand command = PositionCommand.START;

  /** What that command means under the current options, once it has been worked out. */
  private @Nullable Position position;

  private boolean flipped;

  CurrentPosition(OptionValues options, Consumer<String> notes) {
    this.notes = notes;
    this.options = options;
  }

  void set(Tokenizer tokens) {
    PositionCommand earlier = command;
    Position reached = flipped ? null : position;
    clear();
    command = PositionCommand.parse(tokens);
    // A client sends the whole game before each move, and reading it takes time off the clock.
    if (earlier != null && reached != null && command.continues(earlier)) {
      position = command.play(reached, earlier.moves().size());
    }
    get();
  }

  void clear() {
    command = null;
    position = null;
    flipped = false;
  }

  void flip() {
    position = get().flipped();
    flipped = !flipped;
  }

  /** Reads the position again if the rules have changed, so that a refusal comes now. */
  void optionChanged(Option option) {
    if (position != null && (option == Option.VARIANT || option == Option.CHESS960)) {
      position = null;
      get();
    }
  }

  /** Returns the position, or throws the reason why there is none. */
  Position get() {
    if (command == null) {
      throw new BadCommand("there is no position, since the last one was refused");
    }
    if (position == null) {
      Position read = command.toPosition(options.variant(), options.isOn(Option.CHESS960), notes);
      position = flipped ? read.flipped() : read;
    }
    return position;
  }

  Optional<Position> find() {
    try {
      return Optional.of(get());
    } catch (BadCommand | ThriceException e) {
      // The cause was named when the position was refused.
      return Optional.empty();
    }
  }
}
