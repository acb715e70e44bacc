package org.thrice.notation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that starts with a FEN, split where the FEN ends.
 *
 * @param fields the FEN's fields, not yet checked
 * @param rest what follows: EPD operations, moves, or nothing
 */
public record EpdLine(List<String> fields, String rest) {
  /** The regular expression for the name of an operation. */
  public static final String OPCODE = "[A-Za-z]\\w++";

  private static final int REQUIRED_FIELDS = 4;

  /** Two clocks, and the check counters before or after them. One more is needed to name it. */
  private static final int MAX_FIELDS = 8;

  private static final Pattern FIELD = Pattern.compile("[\\h\\s\\uFEFF]*+([^\\h\\s\\uFEFF;]++)");
  private static final Pattern NO_FIELD = Pattern.compile("[\\p{L}♔-♞]|\\d++[.…]|0-0");

  private static final Pattern EPD_REST = Pattern.compile("$|;|" + OPCODE + "(?:[\\h\\s;]|$)");

  /** The opcodes c0 to c9 hold comments, and most of them look like pawn moves. */
  private static final Pattern COMMENT_OPERATION = Pattern.compile("c\\d\\h*+(?:[\"“]|[^;]++;)");

  private static final Pattern MOVES =
      Pattern.compile(
          "(?i:moves)\\b|\\d++[.…]|[O0o]-?[O0o]\\b|[\\p{Lu}♔-♞nrqk]?[a-h]?[1-8]?[-x:]?[a-h][1-8](?!\\d)");

  public EpdLine {
    fields = List.copyOf(fields);
  }

  public static EpdLine of(String line) {
    List<String> fields = new ArrayList<>();
    Matcher field = FIELD.matcher(line);
    int end = 0;
    while (fields.size() < MAX_FIELDS
        && field.region(end, line.length()).lookingAt()
        && (fields.size() < REQUIRED_FIELDS || !NO_FIELD.matcher(field.group(1)).lookingAt())) {
      fields.add(field.group(1));
      end = field.end();
    }
    return new EpdLine(fields, line.substring(end).replaceFirst("^[\\h\\s]++", ""));
  }

  /** Tells whether the rest is moves to be played from the FEN. */
  public boolean hasMoves() {
    return startsWithMoves(rest);
  }

  /** Tells whether the rest is empty, or starts with an operation or a semicolon. */
  public boolean endsAsEpd() {
    return !hasMoves() && EPD_REST.matcher(rest).lookingAt();
  }

  /** Returns each opcode with its operands, in their order and without quotes. */
  public Map<String, List<String>> operations() {
    Map<String, List<String>> operations = new LinkedHashMap<>();
    for (EpdClause clause : EpdClause.split(rest)) {
      // People also use a semicolon to start a remark.
      if (clause.opcode().matches(OPCODE)) {
        operations.put(clause.opcode(), clause.operands());
      }
    }
    return operations;
  }

  /** Returns a note for each part of the rest that was probably meant otherwise than it is read. */
  List<String> doubts() {
    return EpdClause.split(rest).stream().flatMap(clause -> clause.doubt().stream()).toList();
  }

  static boolean startsWithMoves(String text) {
    return MOVES.matcher(text).lookingAt() && !COMMENT_OPERATION.matcher(text).lookingAt();
  }
}
