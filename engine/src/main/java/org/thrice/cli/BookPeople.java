package org.thrice.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.thrice.Variant;
import org.thrice.book.PolyglotEntry;
import org.thrice.book.Popularity;
import org.thrice.cli.terminal.Streams;
import org.thrice.game.Game;
import org.thrice.review.Origin;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that tell the book's commands what people play. */
final class BookPeople {
  /** A whole number of entries, and too many for text to be in their order by chance. */
  private static final int POLYGLOT_SAMPLE_BYTES = 4096;

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--people",
      paramLabel = "F",
      description = "What people play: games in PGN, or a Polyglot book (.bin). May be repeated.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "Follow people for this many half-moves. By default 10.")
  int plies = 10;

  @Mixin EncodingOption encoding;

  /** A bad game is passed over with a note, since the others still tell what is popular. */
  Popularity read() {
    Usage.requireRange(spec, "--plies", plies, 1, Popularity.MAX_PLIES);
    Heap.leaveRoomToGrow();
    Streams streams = Cli.streams(spec);
    Popularity people = new Popularity();
    for (Path file : files) {
      Input input = encoding.input(file, streams);
      if (input.name().toLowerCase(Locale.ROOT).endsWith(".bin")) {
        readPolyglot(input, people);
      } else {
        readGames(input, new Counter(people, streams));
      }
    }
    return people;
  }

  private static void readPolyglot(Input input, Popularity people) {
    try {
      PolyglotEntry.read(Files.readAllBytes(input.file())).forEach(people::add);
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  private static void readGames(Input input, Counter counter) {
    try {
      new GameFeed(new Shard(1, 1), new VariantOptions(), counter).read(input);
    } catch (Failure e) {
      throw input.canBeReadTwice() && beginsAsPolyglot(input.file())
          ? new Failure(input.name() + " seems to be a Polyglot book, whose name must end in .bin")
          : e;
    }
    if (counter.games == 0) {
      throw new Failure(input.name() + " has no game of Three-Check");
    }
  }

  private static boolean beginsAsPolyglot(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return !PolyglotEntry.read(in.readNBytes(POLYGLOT_SAMPLE_BYTES)).isEmpty();
    } catch (IOException notPolyglot) {
      return false;
    }
  }

  private static final class Counter implements GameFeed.Listener {
    private final Popularity people;
    private final Streams streams;
    private long games;

    Counter(Popularity people, Streams streams) {
      this.people = people;
      this.streams = streams;
    }

    @Override
    public void game(Game game, Origin origin) {
      if (game.start().variant() == Variant.THREE_CHECK && !game.start().isChess960()) {
        people.add(game);
        games++;
      }
    }

    @Override
    public void note(String message) {
      streams.note(message);
    }

    @Override
    public void badGame(String message) {
      streams.note(message);
    }

    @Override
    public void badFile(String message) {
      throw new Failure(message);
    }
  }
}
