package org.thrice.lab.selfplay;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.thrice.board.Zobrist;

/**
 * One self-play game, and its record in a {@link SelfPlayFile}:
 *
 * <pre>
 * int64 seed   int32 index   int8 White's half-points   the main {@link Line}
 * each side line, from version 2:    int32 0   a {@link Line}
 * </pre>
 *
 * @param whiteHalfPoints the result of the main line; {@link SideLines} have none
 */
public record SelfPlayGame(
    long seed, int index, int whiteHalfPoints, Line mainLine, List<Line> sideLines) {

  private static final int FIXED_SIZE = Long.BYTES + Integer.BYTES + 1;

  /** Returns a number that tells this game from those of other runs and shards. */
  public long identity() {
    return identity(seed, index);
  }

  static long identity(long seed, int index) {
    return Zobrist.mix(Zobrist.mix(seed) + index);
  }

  int positions() {
    return mainLine.length() + sideLines.stream().mapToInt(Line::length).sum();
  }

  public byte[] encode() {
    int sideBytes = sideLines.stream().mapToInt(line -> Integer.BYTES + line.bytes()).sum();
    ByteBuffer out = ByteBuffer.allocate(FIXED_SIZE + mainLine.bytes() + sideBytes);
    mainLine.write(out.putLong(seed).putInt(index).put((byte) whiteHalfPoints));
    sideLines.forEach(line -> line.write(out.putInt(Line.SEPARATOR)));
    return out.array();
  }

  /** Reads what {@link #encode} wrote. */
  public static SelfPlayGame decode(ByteBuffer in) {
    try {
      long seed = in.getLong();
      int index = in.getInt();
      int whiteHalfPoints = in.get();
      if (whiteHalfPoints < 0 || whiteHalfPoints > 2) {
        throw new IllegalArgumentException("game " + index + " is malformed");
      }
      Line mainLine = Line.read(in);
      List<Line> sideLines = new ArrayList<>();
      while (in.hasRemaining()) {
        sideLines.add(Line.read(in));
      }
      return new SelfPlayGame(seed, index, whiteHalfPoints, mainLine, sideLines);
    } catch (BufferUnderflowException e) {
      throw new IllegalArgumentException("a game's record is too short", e);
    }
  }
}
