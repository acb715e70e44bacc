package org.thrice.uci;

import static org.thrice.io.Printable.quote;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.thrice.IllegalMoveException;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;

/**
 * The parameters of a {@code go}. A faulty one is noted and left out, since a move is still due.
 */
final class GoCommand {
  private static final Set<String> NUMERIC =
      Set.of("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime");
  private static final Set<String> OTHERS = Set.of("infinite", "ponder", "searchmoves");

  /** For a go that names no limit that applies to the side to move. */
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

  /** The move overhead shortens a "movetime" by a twentieth at most. */
  private static final int MAX_OVERHEAD_DIVISOR = 20;

  boolean infinite;
  boolean ponder;
  private final Map<String, Long> numbers = new HashMap<>();
  private final List<String> searchMoves = new ArrayList<>();
  private @Nullable String firstFault;

  GoCommand(Tokenizer tokens) {
    while (tokens.hasNext()) {
      String word = tokens.next();
      switch (word) {
        case "infinite" -> infinite = true;
        case "ponder" -> ponder = true;
        case "searchmoves" -> readMoves(tokens);
        default -> readNumber(word, tokens);
      }
    }
  }

  /** Returns the length of the forced win that is asked for, or 0. */
  int mate() {
    return numbers.containsKey("mate") ? count("mate") : 0;
  }

  /**
   * The solver can't be held to some of the moves. Nor does it play on in a drawn game, as a client
   * may. In both cases a search to the same depth stands in.
   */
  boolean isForSolver(Position position) {
    return mate() > 0 && searchMoves.isEmpty() && position.outcome().isEmpty();
  }

  boolean hasSearchMoves() {
    return !searchMoves.isEmpty();
  }

  Optional<String> firstFault() {
    return Optional.ofNullable(firstFault);
  }

  /** Returns the limits, given how long the command has waited for its turn on the clock. */
  Limits limits(Position position, Duration overhead, Duration waited) {
    Limits limits = Limits.none().withMoves(legalSearchMoves(position));
    if (infinite) {
      return limits;
    }
    long depth = numbers.containsKey("depth") ? count("depth") : Integer.MAX_VALUE;
    if (mate() > 0 && !isForSolver(position)) {
      depth = Math.min(depth, 2L * mate());
    }
    limits = limits.withDepth((int) depth);
    if (numbers.containsKey("nodes")) {
      limits = limits.withNodes(Math.max(1, number("nodes")));
    }
    if (numbers.containsKey("movetime")) {
      limits = limits.withTime(moveTime(overhead).minus(waited));
    }
    String side = position.sideToMove() == Side.WHITE ? "w" : "b";
    if (numbers.containsKey(side + "time")) {
      int movesToGo = number("movestogo") > 0 ? count("movestogo") : 0;
      Duration remaining = millis(side + "time").minus(waited);
      return limits.withClock(remaining, millis(side + "inc"), movesToGo, overhead);
    }
    boolean limited =
        numbers.containsKey("depth")
            || numbers.containsKey("nodes")
            || numbers.containsKey("movetime")
            || numbers.containsKey("mate");
    return limited ? limits : limits.withTime(DEFAULT_TIME);
  }

  /** The client also counts the time that the answer takes to reach it. */
  private Duration moveTime(Duration overhead) {
    Duration time = millis("movetime");
    Duration share = time.dividedBy(MAX_OVERHEAD_DIVISOR);
    return time.minus(overhead.compareTo(share) < 0 ? overhead : share);
  }

  private List<Move> legalSearchMoves(Position position) {
    List<Move> moves = new ArrayList<>();
    for (String text : searchMoves) {
      try {
        moves.add(position.parseMove(text));
      } catch (IllegalMoveException e) {
        noteFault("searchmoves: " + e.getMessage());
      }
    }
    return moves;
  }

  private void readMoves(Tokenizer tokens) {
    while (tokens.hasNext() && !isKeyword(tokens.peek())) {
      searchMoves.add(tokens.next());
    }
  }

  private void readNumber(String name, Tokenizer tokens) {
    String value = isKeyword(tokens.peek()) ? "" : tokens.next();
    if (!NUMERIC.contains(name)) {
      noteFault("unknown go parameter " + quote(name));
      return;
    }
    try {
      numbers.put(name, Tokenizer.number(value, "go " + name));
    } catch (BadCommand e) {
      noteFault(String.valueOf(e.getMessage()));
    }
  }

  private void noteFault(String fault) {
    firstFault = firstFault == null ? fault : firstFault;
  }

  private static boolean isKeyword(String word) {
    return NUMERIC.contains(word) || OTHERS.contains(word);
  }

  private long number(String name) {
    return numbers.getOrDefault(name, 0L);
  }

  private int count(String name) {
    return (int) Math.max(1, Math.min(Integer.MAX_VALUE, number(name)));
  }

  private Duration millis(String name) {
    return Duration.ofMillis(number(name));
  }
}
