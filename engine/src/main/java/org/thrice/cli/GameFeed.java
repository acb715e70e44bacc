package org.thrice.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.thrice.game.BadRecordException;
import org.thrice.game.Game;
import org.thrice.game.OtherVariantException;
import org.thrice.game.PgnReader;
import org.thrice.report.GameFacts;
import org.thrice.review.Origin;

/** Goes through the games of the input files that belong to a shard, and tells what it meets. */
final class GameFeed {
  /** Is told of everything in the order of the input. */
  interface Listener {
    void game(Game game, Origin origin);

    /** Something was assumed or passed over, and that is no failure. */
    default void note(String message) {}

    default void badGame(String message) {}

    /** A file could not be read to its end, so any number of games may be missing. */
    default void badFile(String message) {}
  }

  private final Shard shard;
  private final VariantOptions untagged;
  private final Listener listener;

  /** The games met so far, with the bad ones and those of other shards. */
  private long games;

  GameFeed(Shard shard, VariantOptions untagged, Listener listener) {
    this.shard = shard;
    this.untagged = untagged;
    this.listener = listener;
  }

  void read(Input input) {
    long before = games;
    ObjLongConsumer<String> notes = (note, line) -> listener.note(input.at(line, note));
    try (PgnReader reader =
        new PgnReader(input.open(listener::note), untagged.variant, untagged.chess960, notes)) {
      while (shard.contains(games) ? offerNext(reader, input) : reader.skip()) {
        games++;
      }
      if (games == before) {
        listener.badFile(input.name() + " has no games in PGN");
      }
    } catch (IOException e) {
      listener.badFile(String.valueOf(input.unreadable(e).getMessage()));
    }
  }

  /** Returns whether there was one. */
  private boolean offerNext(PgnReader reader, Input input) throws IOException {
    try {
      Optional<Game> next = reader.next();
      if (next.isPresent()) {
        Game game = next.get();
        listener.game(
            game, new Origin(games + 1, input.name(), reader.line(), GameFacts.link(game)));
      }
      return next.isPresent();
    } catch (OtherVariantException e) {
      listener.note(input.at(e.line(), e.getMessage()));
    } catch (BadRecordException e) {
      listener.badGame(input.at(e.line(), e.getMessage()));
    }
    return true;
  }
}
