package org.thrice.lab.selfplay;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;

/** The games seen so far. A seed and an index name a game, so two runs with one seed clash. */
public final class GameSet {
  private final Long2IntMap hashes = new Long2IntOpenHashMap();

  /** Returns false if a game of that name is there already. */
  public boolean add(SelfPlayGame game) {
    if (hashes.containsKey(game.identity())) {
      return false;
    }
    hashes.put(game.identity(), hash(game));
    return true;
  }

  /** Tells whether another game has this one's name. */
  public boolean clashesWith(SelfPlayGame game) {
    return hashes.containsKey(game.identity()) && hashes.get(game.identity()) != hash(game);
  }

  public LongSet identities() {
    return hashes.keySet();
  }

  private static int hash(SelfPlayGame game) {
    return Arrays.hashCode(game.encode());
  }
}
