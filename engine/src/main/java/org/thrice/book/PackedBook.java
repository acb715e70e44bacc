package org.thrice.book;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.thrice.InvalidFenException;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Wdl;
import org.thrice.book.Book.Entry;

/**
 * The compact, read-only form of a book, which needs no database. Numbers are big-endian.
 *
 * <pre>
 * file      "ThriceBook", version (1 byte), and the rest in gzip, whose checksum shows damage
 * rest      count (4), each root's FEN; count (4), each position in the order of the keys;
 *           the smallest first search (8); count (4), each engine's name
 * position  key (8), count (1), each move, best first
 * move      as in Polyglot (2), kind of score (1), score (2), win (2), loss (2), positions (4)
 * </pre>
 */
public final class PackedBook {
  private static final byte[] MAGIC = "ThriceBook".getBytes(US_ASCII);
  private static final int VERSION = 1;
  private static final int PERMILLE = 1000;

  private static final int CENTIPAWNS = 0;
  private static final int MATE = 1;
  private static final int PROVED = 2;

  private PackedBook() {}

  /** Tells whether a stream begins as a packed book does, and reads past that beginning. */
  public static boolean begins(InputStream in) throws IOException {
    return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
  }

  public static Book read(InputStream in) throws IOException {
    if (!begins(in)) {
      throw new IOException("it is not a packed Thrice book");
    }
    if (in.read() > VERSION) {
      throw new IOException("it is a book of a newer version of Thrice");
    }
    try (InputStream unzipped = new GZIPInputStream(in)) {
      // Reading to the end tests the checksum before any number is trusted.
      return readBook(new DataInputStream(new ByteArrayInputStream(unzipped.readAllBytes())));
    } catch (ZipException | EOFException | InvalidFenException e) {
      throw new IOException("it is damaged", e);
    }
  }

  /** Returns the same bytes for the same book. */
  public static byte[] bytes(Book book) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(MAGIC);
    bytes.write(VERSION);
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
      writeBook(out, book);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static Book readBook(DataInputStream in) throws IOException {
    List<Position> roots = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      roots.add(Position.fromFen(in.readUTF()));
    }
    Map<Long, List<Entry>> entries = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      entries.put(in.readLong(), readMoves(in));
    }
    long leastNodes = in.readLong();
    List<String> engines = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      engines.add(in.readUTF());
    }
    return new Book(roots, entries, new Provenance(engines, leastNodes));
  }

  private static List<Entry> readMoves(DataInputStream in) throws IOException {
    Entry[] moves = new Entry[in.readUnsignedByte()];
    for (int i = 0; i < moves.length; i++) {
      int move = in.readUnsignedShort();
      int kind = in.readByte();
      Score score = new Score(kind != CENTIPAWNS, in.readShort());
      int win = in.readShort();
      int loss = in.readShort();
      Worth worth = new Worth(score, new Wdl(win, PERMILLE - win - loss, loss), kind == PROVED);
      moves[i] = new Entry(move, worth, in.readInt());
    }
    return List.of(moves);
  }

  private static void writeBook(DataOutputStream out, Book book) throws IOException {
    out.writeInt(book.roots().size());
    for (Position root : book.roots()) {
      out.writeUTF(root.fen());
    }
    out.writeInt(book.size());
    for (Map.Entry<Long, List<Entry>> position : new TreeMap<>(book.entries).entrySet()) {
      out.writeLong(position.getKey());
      writeMoves(out, position.getValue());
    }
    out.writeLong(book.provenance().leastNodes());
    out.writeInt(book.provenance().engines().size());
    for (String engine : book.provenance().engines()) {
      out.writeUTF(engine);
    }
  }

  private static void writeMoves(DataOutputStream out, List<Entry> moves) throws IOException {
    out.writeByte(moves.size());
    for (Entry move : moves) {
      Worth worth = move.worth();
      out.writeShort(move.polyglotMove());
      out.writeByte(worth.proved() ? PROVED : worth.score().isMate() ? MATE : CENTIPAWNS);
      out.writeShort(worth.score().value());
      out.writeShort(worth.wdl().win());
      out.writeShort(worth.wdl().loss());
      out.writeInt(move.positions());
    }
  }
}
