package org.thrice.lab.selfplay;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.thrice.board.Zobrist;

/**
 * One self-play game, and its record in a {@link SelfPlayFile}:
 *
 * <pre>
 * int64 seed   int32 index   int8 White's half-points   uint8 length   FEN
 * each ply:    uint16 move, with bit 15 set if it was a deliberate slip   int16 the mover's score
 * </pre>
 *
 * @param plies each as the two 16-bit numbers above, the move in the upper half
 */
public record SelfPlayGame(long seed, int index, int whiteHalfPoints, String fen, IntList plies) {

  private static final int FIXED_SIZE = Long.BYTES + Integer.BYTES + 2;

  static int ply(int move, int score, boolean slip) {
    return (slip ? Integer.MIN_VALUE : 0) | move << 16 | (score & 0xFFFF);
  }

  public int move(int ply) {
    return plies.getInt(ply) >> 16 & 0x7FFF;
  }

  /** Returns what the search made of the position before a move, for the side to move. */
  public int score(int ply) {
    return (short) plies.getInt(ply);
  }

  /** Tells whether a random move was played in place of the search's. */
  public boolean isSlip(int ply) {
    return plies.getInt(ply) < 0;
  }

  /** Returns a number that tells this game from those of other runs and shards. */
  public long identity() {
    return identity(seed, index);
  }

  static long identity(long seed, int index) {
    return Zobrist.mix(Zobrist.mix(seed) + index);
  }

  public byte[] encode() {
    byte[] start = fen.getBytes(StandardCharsets.US_ASCII);
    ByteBuffer out = ByteBuffer.allocate(FIXED_SIZE + start.length + Integer.BYTES * plies.size());
    out.putLong(seed).putInt(index).put((byte) whiteHalfPoints).put((byte) start.length).put(start);
    out.asIntBuffer().put(plies.toIntArray());
    return out.array();
  }

  /** Reads what {@link #encode} wrote. */
  public static SelfPlayGame decode(ByteBuffer in) {
    try {
      long seed = in.getLong();
      int index = in.getInt();
      int whiteHalfPoints = in.get();
      byte[] start = new byte[Byte.toUnsignedInt(in.get())];
      in.get(start);
      if (whiteHalfPoints < 0 || whiteHalfPoints > 2 || in.remaining() % Integer.BYTES != 0) {
        throw new IllegalArgumentException("game " + index + " is malformed");
      }
      int[] plies = new int[in.remaining() / Integer.BYTES];
      in.asIntBuffer().get(plies);
      String fen = new String(start, StandardCharsets.US_ASCII);
      return new SelfPlayGame(seed, index, whiteHalfPoints, fen, IntArrayList.wrap(plies));
    } catch (BufferUnderflowException e) {
      throw new IllegalArgumentException("a game's record is too short", e);
    }
  }
}
