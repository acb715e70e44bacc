package org.thrice.lab.selfplay;

import static java.nio.charset.StandardCharsets.US_ASCII;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.ByteBuffer;

/**
 * Moves from a position, each with the search's score. It is stored as:
 *
 * <pre>
 * uint8 length   FEN
 * each ply:    uint16 move, with bit 15 set if it was a deliberate slip   int16 the mover's score
 * </pre>
 *
 * @param plies each as the two 16-bit numbers above, the move in the upper half
 */
public record Line(String fen, IntList plies) {

  /** Stands between two lines. No ply is zero, since no move is. */
  static final int SEPARATOR = 0;

  static int ply(int move, int score, boolean slip) {
    return (slip ? Integer.MIN_VALUE : 0) | move << 16 | (score & 0xFFFF);
  }

  public int length() {
    return plies.size();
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

  int bytes() {
    return 1 + fen.length() + Integer.BYTES * length();
  }

  void write(ByteBuffer out) {
    out.put((byte) fen.length()).put(fen.getBytes(US_ASCII));
    plies.forEach(out::putInt);
  }

  /** Reads a line, and the separator after it if there is one. */
  static Line read(ByteBuffer in) {
    byte[] fen = new byte[Byte.toUnsignedInt(in.get())];
    in.get(fen);
    IntList plies = new IntArrayList();
    while (in.hasRemaining()) {
      int ply = in.getInt();
      if (ply == SEPARATOR) {
        break;
      }
      plies.add(ply);
    }
    return new Line(new String(fen, US_ASCII), plies);
  }
}
