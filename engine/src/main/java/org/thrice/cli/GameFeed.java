package org.thrice.cli;

import static org.thrice.io.Printable.quote;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.thrice.notation.InputFault;
import org.thrice.notation.Lines;
import org.thrice.notation.PgnGame;
import org.thrice.notation.PgnReader;
import org.thrice.report.Origin;
import org.thrice.review.GameRules;

/** Goes through the games of the input files that belong to a shard, and tells what it meets. */
final class GameFeed {
  /** Is told of everything in the order of the input. */
  interface Listener {
    void game(PgnGame game, GameRules rules, Origin origin);

    /** Something was assumed or passed over, and that is no failure. */
    default void note(String message) {}

    default void fault(String message) {}
  }

  private final Shard shard;
  private final GameRules untagged;
  private final Listener listener;

  /** The games met so far, with the bad ones and those of other shards. */
  private long games;

  private boolean toldOfAssumption;

  GameFeed(Shard shard, GameRules untagged, Listener listener) {
    this.shard = shard;
    this.untagged = untagged;
    this.listener = listener;
  }

  void read(List<Input> inputs) {
    for (Input input : inputs) {
      long before = games;
      toldOfAssumption = false;
      try (Lines lines = input.open()) {
        PgnReader reader =
            new PgnReader(
                lines,
                line ->
                    listener.note(input.name() + ":" + line + ": skipped text that is no game"));
        boolean more = true;
        while (more) {
          more = readGame(reader, input.name());
        }
        if (games == before) {
          listener.fault(input.name() + " has no games in PGN");
        }
      } catch (IOException e) {
        listener.fault(String.valueOf(input.unreadable(e).getMessage()));
      }
    }
  }

  /** Returns whether there was one. */
  private boolean readGame(PgnReader reader, String file) throws IOException {
    try {
      Optional<PgnGame> game = reader.next();
      if (game.isPresent() && shard.contains(games++)) {
        offer(game.get(), new Origin(games, file, game.get().line()));
      }
      return game.isPresent();
    } catch (InputFault fault) {
      if (shard.contains(games++)) {
        listener.fault(file + ":" + fault.line() + ": " + fault.getMessage());
      }
      return true;
    }
  }

  private void offer(PgnGame game, Origin origin) {
    Optional<String> tag = game.tag("Variant");
    if (tag.isEmpty() && !toldOfAssumption) {
      toldOfAssumption = true;
      listener.note(
          origin.place()
              + ": games without a Variant tag are taken to be "
              + untagged.variant().id()
              + "; --variant changes that");
    }
    Optional<GameRules> rules = tag.isEmpty() ? Optional.of(untagged) : GameRules.named(tag.get());
    if (rules.isPresent()) {
      boolean chess960 = rules.get().chess960() || untagged.chess960();
      listener.game(game, new GameRules(rules.get().variant(), chess960), origin);
    } else {
      listener.note(origin.place() + ": skipped a game of the variant " + quote(tag.orElseThrow()));
    }
  }
}
