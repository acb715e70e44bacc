package org.thrice.game;

import static org.thrice.io.Printable.quote;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.thrice.Move;
import org.thrice.Outcome;
import org.thrice.Position;
import org.thrice.notation.PgnScanner;

/** A game with its tags and annotations. Every move of its tree is legal. Immutable. */
public final class Game {
  private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");
  private static final Pattern DERIVED_TAG = Pattern.compile("(?i)Result|Variant|FEN|SetUp");

  private final Map<String, String> tags;
  private final Position start;
  private final Variation mainLine;
  private final String result;

  /** The caller has made sure that the moves are legal. */
  Game(Map<String, String> tags, Position start, Variation mainLine, String result) {
    this.tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
    this.start = start;
    this.mainLine = mainLine;
    this.result = result;
  }

  /** Returns the game that led to a position, with no tags, and a result if the rules give one. */
  public static Game leadingTo(Position end) {
    String result = end.outcome().map(Outcome::result).orElse("*");
    return new Game(Map.of(), end.origin(), Variation.of(end.history()), result);
  }

  /** Returns the tags as they were given, in their order. */
  public Map<String, String> tags() {
    return tags;
  }

  /**
   * Returns a tag's value, unless it is missing, blank or {@code ?}. The name's case is ignored.
   */
  public Optional<String> tag(String name) {
    return Tags.find(tags, name);
  }

  /** Returns the position before the first move, which also tells the variant. */
  public Position start() {
    return start;
  }

  /** Returns the moves that were played, from which the variations branch off. */
  public Variation mainLine() {
    return mainLine;
  }

  /** Returns {@code 1-0}, {@code 0-1}, {@code 1/2-1/2}, or {@code *} for any other end or none. */
  public String result() {
    return result;
  }

  /** Returns the start, and the position after each move of the main line. */
  public List<Position> positions() {
    List<Position> positions = new ArrayList<>(List.of(start));
    for (Move move : mainLine.moves()) {
      positions.add(positions.get(positions.size() - 1).play(move));
    }
    return List.copyOf(positions);
  }

  /**
   * Returns this game with a tag added or changed.
   *
   * @throws IllegalArgumentException if PGN doesn't allow the name, or if it is one of {@code
   *     Result}, {@code Variant}, {@code FEN} and {@code SetUp}, which the game itself decides
   */
  public Game withTag(String name, String value) {
    if (!name.matches(PgnScanner.TAG_NAME) || DERIVED_TAG.matcher(name).matches()) {
      throw new IllegalArgumentException(quote(name) + " is not a tag that can be set");
    }
    Map<String, String> changed = new LinkedHashMap<>(tags);
    Tags.set(changed, name, value);
    return new Game(changed, start, mainLine, result);
  }

  /**
   * Returns this game with another {@link #result}.
   *
   * @throws IllegalArgumentException if it is none of the four
   */
  public Game withResult(String newResult) {
    if (!RESULTS.contains(newResult)) {
      throw new IllegalArgumentException(quote(newResult) + " is not 1-0, 0-1, 1/2-1/2 or *");
    }
    return new Game(tags, start, mainLine, newResult);
  }

  /**
   * Returns this game with other moves or annotations.
   *
   * @throws org.thrice.IllegalMoveException if a move of the line or of a variation is not legal
   * @throws IllegalArgumentException if a variation has no move
   */
  public Game withMainLine(Variation line) {
    requireLegal(line, start);
    return new Game(tags, start, line, result);
  }

  /** Returns the game as PGN. */
  @Override
  public String toString() {
    return PgnWriter.format(this, PgnDialect.LICHESS);
  }

  private static void requireLegal(Variation line, Position from) {
    Position position = from;
    for (Ply ply : line.plies()) {
      for (Variation alternative : ply.all(Variation.class)) {
        if (alternative.plies().isEmpty()) {
          throw new IllegalArgumentException("a variation of " + ply.move() + " has no move");
        }
        requireLegal(alternative, position);
      }
      position = position.play(ply.move());
    }
  }
}
