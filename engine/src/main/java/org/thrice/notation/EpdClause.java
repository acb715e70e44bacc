package org.thrice.notation;

import static org.thrice.io.Printable.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What stands between two semicolons after a FEN: an EPD operation, or a remark.
 *
 * @param words at least one, each as it was written
 * @param closed whether a semicolon ends it
 */
record EpdClause(List<MatchResult> words, boolean closed) {
  /** A quoted operand, a bare word, or the end of an operation. */
  private static final Pattern TOKEN =
      Pattern.compile("[\"“]((?:\\\\\"(?!\\h*+(?:;|$))|[^\"”])*+)[\"”]?|[^\\h\\s;]++|;");

  private static final Pattern COUNTERS = Pattern.compile("\\+?\\d\\+\\d");
  private static final Set<String> OPCODES_OF_MOVES = Set.of("am", "bm", "pm", "pv", "sm", "sv");
  private static final Set<String> OPCODES_IN_USE = Set.of("am", "bm", "dm", "id", "hmvc", "fmvn");

  static List<EpdClause> split(String text) {
    List<EpdClause> clauses = new ArrayList<>();
    List<MatchResult> words = new ArrayList<>();
    for (MatchResult token : TOKEN.matcher(text).results().toList()) {
      if (!token.group().equals(";")) {
        words.add(token);
      } else if (!words.isEmpty()) {
        clauses.add(new EpdClause(List.copyOf(words), true));
        words.clear();
      }
    }
    if (!words.isEmpty()) {
      clauses.add(new EpdClause(words, false));
    }
    return clauses;
  }

  String opcode() {
    return words.get(0).group();
  }

  /** Returns the words after the first, without quotes. */
  List<String> operands() {
    return words.stream()
        .skip(1)
        .map(word -> word.group(1) == null ? word.group() : word.group(1).replace("\\\"", "\""))
        .toList();
  }

  /** Returns a note if moves, counters or an operation seem to be lost in this clause. */
  Optional<String> doubt() {
    MatchResult last = words.get(words.size() - 1);
    if (last.group(1) != null && last.group().length() == last.group(1).length() + 1) {
      return Optional.of("a quote is never closed in " + quote(from(0)));
    }
    if (hasStrayMoves()) {
      return Optional.of(quote(from(0)) + " is ignored; moves must follow the FEN directly");
    }
    if (words.stream().anyMatch(word -> COUNTERS.matcher(word.group()).matches())) {
      return Optional.of(
          "the check counters in " + quote(from(0)) + " are ignored; they belong in the FEN");
    }
    return words.stream()
        .limit(words.size() - 1)
        .skip(1)
        .map(MatchResult::group)
        .filter(word -> OPCODES_IN_USE.contains(word) && opcode().matches("[a-z]{2,4}"))
        .findFirst()
        .map(word -> "a semicolon seems to be missing before " + quote(word));
  }

  /** An unknown operation may well take moves, but a program that writes one also closes it. */
  private boolean hasStrayMoves() {
    return EpdLine.startsWithMoves(from(0) + (closed ? ";" : ""))
        || (!closed && !OPCODES_OF_MOVES.contains(opcode()) && EpdLine.startsWithMoves(from(1)));
  }

  private String from(int word) {
    return String.join(" ", words.stream().skip(word).map(MatchResult::group).toList());
  }
}
