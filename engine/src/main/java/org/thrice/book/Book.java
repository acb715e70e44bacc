package org.thrice.book;

import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Variant;
import org.thrice.analysis.Assessment;

/**
 * Positions of Three-Check with their analysed moves, whatever the order of moves that led to them.
 * Immutable.
 */
public final class Book {
  /** The book's scores know nothing of the fifty-move rule, so it keeps well clear of it. */
  private static final int MAX_HALFMOVE_CLOCK = 40;

  /** An odd number, so that different counters give different products. */
  private static final long COUNTER_MIXER = 0x9E3779B97F4A7C15L;

  private final List<Position> roots;
  private final Provenance provenance;
  final Map<Long, List<Entry>> entries;

  /** A {@link BookMove} without its position, which is known only by its key. */
  record Entry(int polyglotMove, Worth worth, int positions) {}

  Book(List<Position> roots, Map<Long, List<Entry>> entries, Provenance provenance) {
    this.roots = List.copyOf(roots);
    this.entries = entries;
    this.provenance = provenance;
  }

  /** Makes a book of positions and their moves, each list with the best move first. */
  public static Book of(
      List<Position> roots, Map<Position, List<BookMove>> moves, Provenance provenance) {
    Map<Long, List<Entry>> entries = new HashMap<>();
    moves.forEach(
        (position, known) -> entries.put(key(position), known.stream().map(Book::entry).toList()));
    return new Book(roots, entries, provenance);
  }

  /** Returns the book that comes with Thrice. It is read on the first call. */
  public static Book builtIn() {
    return BuiltIn.BOOK;
  }

  /** Returns the number of positions. */
  public int size() {
    return entries.size();
  }

  /** Returns the positions from which the book's moves reach all the others. */
  public List<Position> roots() {
    return roots;
  }

  public Provenance provenance() {
    return provenance;
  }

  public boolean contains(Position position) {
    return position.variant() == Variant.THREE_CHECK
        && position.halfmoveClock() <= MAX_HALFMOVE_CLOCK
        && entries.containsKey(key(position))
        && position.outcome().isEmpty();
  }

  /** Returns a position's analysed moves, best first; none outside the book. */
  public List<BookMove> moves(Position position) {
    if (!contains(position)) {
      return List.of();
    }
    List<Move> legal = position.legalMoves();
    List<BookMove> moves = new ArrayList<>();
    for (Entry entry : entries.getOrDefault(key(position), List.of())) {
      Polyglot.decode(entry.polyglotMove(), legal)
          .ifPresent(move -> moves.add(inGame(position, move, entry)));
    }
    moves.sort(comparingInt(move -> -move.worth().rank()));
    return moves;
  }

  /** Returns what the book knows of one move, if anything. */
  public Optional<BookMove> move(Position position, Move move) {
    return moves(position).stream().filter(known -> known.move().equals(move)).findAny();
  }

  /** Returns a position's worth to the side to move, and whether that is proved. */
  public Optional<Worth> worth(Position position) {
    List<BookMove> moves = moves(position);
    boolean allKnown = moves.size() == position.legalMoves().size();
    return moves.stream().findFirst().map(best -> best.worth().asBest(allKnown));
  }

  /**
   * Tells whether a position has moves that no search stands for, so that its score may be too low.
   * A merge or a stopped run leaves such positions.
   */
  public boolean isUnfinished(Position position) {
    List<BookMove> moves = moves(position);
    return !moves.isEmpty()
        && moves.size() < position.legalMoves().size()
        && !moves.get(0).worth().isProvedWin()
        && moves.stream().allMatch(move -> move.positions() > 0 || move.proved());
  }

  /** Returns a position's score and chances together with its main line. */
  public Optional<Assessment> assess(Position position) {
    return worth(position)
        .map(worth -> new Assessment(position, worth.score(), worth.wdl(), mainLine(position)));
  }

  /** Returns the best moves of both sides, until the book ends or a position comes again. */
  public List<Move> mainLine(Position start) {
    List<Move> line = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    Position position = start;
    List<BookMove> moves = moves(position);
    while (!moves.isEmpty() && seen.add(position.key())) {
      line.add(moves.get(0).move());
      position = position.play(moves.get(0).move());
      moves = moves(position);
    }
    return line;
  }

  /** Returns a move, and the main line after it. */
  public List<Move> line(Position position, Move first) {
    List<Move> line = new ArrayList<>(List.of(first));
    line.addAll(mainLine(position.play(first)));
    return line;
  }

  /**
   * Returns the best move, and those with analysis behind them that are within a margin of it, in
   * centipawns. A margin of 0 leaves the best move alone, and so does a forced win or loss.
   */
  public List<BookMove> playable(Position position, int margin) {
    List<BookMove> moves = moves(position);
    if (moves.isEmpty() || margin == 0 || moves.get(0).score().isMate()) {
      return moves.stream().limit(1).toList();
    }
    BookMove best = moves.get(0);
    int least = best.worth().rank() - margin;
    return moves.stream()
        .filter(move -> move.equals(best) || (move.positions() > 0 && move.worth().rank() >= least))
        .toList();
  }

  /** A key that files can hold: unlike {@link Position#key}, it is the same in every release. */
  private static long key(Position position) {
    int counters = 4 * position.checksGiven(Side.WHITE) + position.checksGiven(Side.BLACK);
    return Polyglot.key(position) ^ (COUNTER_MIXER * counters);
  }

  private static Entry entry(BookMove move) {
    return new Entry(Polyglot.encode(move.move()), move.worth(), move.positions());
  }

  /** The game's own past may make a move the third repetition. */
  private static BookMove inGame(Position position, Move move, Entry entry) {
    boolean draws = position.play(move).outcome().filter(end -> end.winner().isEmpty()).isPresent();
    return draws
        ? new BookMove(move, Worth.DRAW, 0)
        : new BookMove(move, entry.worth(), entry.positions());
  }

  /** The JVM loads a class when it is first used, and so the book too. */
  private static final class BuiltIn {
    static final Book BOOK = read();

    private static Book read() {
      try (InputStream in = Book.class.getResourceAsStream("thrice.book")) {
        return PackedBook.read(Objects.requireNonNull(in));
      } catch (IOException e) {
        throw new UncheckedIOException("can't read the built-in book", e);
      }
    }
  }
}
