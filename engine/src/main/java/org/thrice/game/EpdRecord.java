package org.thrice.game;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.io.Printable;
import org.thrice.notation.EpdLine;
import org.thrice.notation.MoveWords;

/**
 * A position from a file, with its EPD operations.
 *
 * @param position with the clocks that {@code hmvc} and {@code fmvn} give it
 * @param operations each opcode with its operands, in their order and without quotes
 */
public record EpdRecord(Position position, Map<String, List<String>> operations) {
  private static final Pattern TEXT_OPCODE = Pattern.compile("id|eco|nic|[cv]\\d");
  private static final Pattern BARE_WORD = Pattern.compile("[^\\h\\s;\"“”]++");

  /** Keeps its own copy of the operations, and refuses an opcode that EPD doesn't allow. */
  public EpdRecord {
    for (String opcode : operations.keySet()) {
      if (!opcode.matches(EpdLine.OPCODE)) {
        throw new IllegalArgumentException(Printable.quote(opcode) + " is not an opcode, like bm");
      }
    }
    Map<String, List<String>> copy = new LinkedHashMap<>();
    operations.forEach((opcode, operands) -> copy.put(opcode, List.copyOf(operands)));
    operations = Collections.unmodifiableMap(copy);
  }

  /** Returns the operands of an operation such as {@code id}, joined by spaces. */
  public Optional<String> text(String opcode) {
    return Optional.ofNullable(operations.get(opcode)).map(operands -> String.join(" ", operands));
  }

  /**
   * Returns the moves of an operation such as {@code bm} or {@code am}; none if it is missing.
   *
   * @throws org.thrice.IllegalMoveException if one of them is not legal in the position
   */
  public List<Move> moves(String opcode) {
    return MoveWords.split(text(opcode).orElse("")).stream().map(position::parseMove).toList();
  }

  /** Returns the record as a line of EPD, without a line end. No operand can end its quotes. */
  @Override
  public String toString() {
    Map<String, List<String>> all = new LinkedHashMap<>(operations);
    if (position.halfmoveClock() != 0 || all.containsKey("hmvc")) {
      all.put("hmvc", List.of(Integer.toString(position.halfmoveClock())));
    }
    if (position.moveNumber() != 1 || all.containsKey("fmvn")) {
      all.put("fmvn", List.of(Integer.toString(position.moveNumber())));
    }
    String fields = position.epd();
    StringBuilder rest = new StringBuilder();
    all.forEach((opcode, operands) -> rest.append(' ').append(operation(opcode, operands)));
    // A first opcode that looks like a move would be taken for one.
    return Printable.of(fields + (EpdLine.of(fields + rest).endsAsEpd() ? "" : ";") + rest);
  }

  private static String operation(String opcode, List<String> operands) {
    StringJoiner words = new StringJoiner(" ", "", ";").add(opcode);
    for (String operand : operands) {
      boolean bare = !TEXT_OPCODE.matcher(opcode).matches() && BARE_WORD.matcher(operand).matches();
      words.add(
          bare ? operand : '"' + operand.replaceAll("[\"”]", "'").replaceFirst("\\\\$", "/") + '"');
    }
    return words.toString();
  }
}
