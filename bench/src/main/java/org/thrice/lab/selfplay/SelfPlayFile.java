package org.thrice.lab.selfplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.thrice.lab.job.Journal;

/**
 * A {@link Journal} of {@link SelfPlayGame}s. Version 2 adds side lines, and a second kind of
 * record, for the settings that the games were played with; a merged file may have several.
 *
 * <pre>
 * int64 0   int32 -1, where a game has its index   a line "FLAG VALUE" for each setting, in UTF-8
 * </pre>
 */
public final class SelfPlayFile implements Closeable {
  public static final Journal.Format FORMAT = new Journal.Format("THRICESP", 2, "self-play file");

  private static final int SETTINGS_OFFSET = Long.BYTES + Integer.BYTES;

  private final Path file;
  private final Journal journal;
  private final boolean isVersion1;
  private final GameSet games = new GameSet();
  private final Set<String> settings = new LinkedHashSet<>();
  private final Set<String> seeds = new LinkedHashSet<>();

  /** Opens or creates a file to add games to. */
  SelfPlayFile(Path file) throws IOException {
    this.file = file;
    journal = Journal.resume(file, FORMAT, record -> dispatch(record, settings::add, this::note));
    isVersion1 = journal.version() == 1;
  }

  /** Hands over each game of a file. */
  public static void read(Path file, Consumer<SelfPlayGame> games) throws IOException {
    Journal.read(file, FORMAT, record -> dispatch(record, settings -> {}, games));
  }

  /** Adds to a file the games that it lacks, and returns how many it then has. */
  public static int merge(List<Path> shards, Path out) throws IOException {
    try (SelfPlayFile merged = new SelfPlayFile(out)) {
      for (Path shard : shards) {
        read(shard, game -> merged.requireNoClash(game, shard));
        Journal.read(shard, FORMAT, record -> dispatch(record, merged::addSettings, merged::add));
      }
      return merged.size();
    }
  }

  /** Refuses a file whose games were played in another way, and names the difference. */
  void requireSettings(List<String> wanted) throws IOException {
    // Of a file of version 1, only the games' seeds are known, and it may hold several runs.
    Set<String> known =
        settings.isEmpty() && Collections.disjoint(seeds, wanted) ? seeds : settings;
    for (String recorded : known) {
      for (String setting : recorded.lines().toList()) {
        String flag = setting.split(" ", 2)[0] + " ";
        String own = wanted.stream().filter(line -> line.startsWith(flag)).findAny().orElse("");
        if (!own.equals(setting)) {
          throw new IOException(
              file + " was played with " + setting + ", not " + own + "; choose another --out");
        }
      }
    }
    addSettings(String.join("\n", wanted));
  }

  void requireRoomForSideLines() {
    if (isVersion1) {
      throw new IllegalArgumentException(
          file + " has format 1, which holds no side lines; choose another --out");
    }
  }

  synchronized boolean has(long identity) {
    return games.identities().contains(identity);
  }

  synchronized int size() {
    return games.identities().size();
  }

  synchronized void add(SelfPlayGame game) {
    if (!game.sideLines().isEmpty()) {
      requireRoomForSideLines();
    }
    if (games.add(game)) {
      append(game.encode());
    }
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }

  private void requireNoClash(SelfPlayGame game, Path shard) {
    if (games.clashesWith(game)) {
      throw new IllegalArgumentException(
          "%s is not merged: %s has other games of --seed %s, and each run needs its own"
              .formatted(shard, file, game.seed()));
    }
  }

  private void note(SelfPlayGame game) {
    games.add(game);
    seeds.add("--seed " + game.seed());
  }

  private void addSettings(String text) {
    if (!isVersion1 && settings.add(text)) {
      byte[] bytes = text.getBytes(UTF_8);
      append(
          ByteBuffer.allocate(SETTINGS_OFFSET + bytes.length)
              .putLong(0)
              .putInt(-1)
              .put(bytes)
              .array());
    }
  }

  private void append(byte[] record) {
    try {
      journal.append(record);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void dispatch(
      ByteBuffer record, Consumer<String> settings, Consumer<SelfPlayGame> games) {
    if (record.limit() >= SETTINGS_OFFSET && record.getInt(Long.BYTES) < 0) {
      settings.accept(UTF_8.decode(record.position(SETTINGS_OFFSET)).toString());
    } else {
      games.accept(SelfPlayGame.decode(record));
    }
  }
}
