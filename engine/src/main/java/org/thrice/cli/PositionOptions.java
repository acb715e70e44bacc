package org.thrice.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.thrice.IllegalMoveException;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.cli.terminal.Streams;
import org.thrice.notation.Fen;
import org.thrice.notation.MoveWords;
import org.thrice.notation.PositionText;
import org.thrice.report.MoveText;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The flags that name a position. */
final class PositionOptions {
  @Option(names = "--fen", paramLabel = "FEN", description = "The position; by default the start.")
  @Nullable String fen;

  @Option(names = "--moves", paramLabel = "MOVES", description = "Moves from it, in SAN or UCI.")
  @Nullable String moves;

  @Mixin VariantOptions rules;

  boolean isGiven() {
    return fen != null || moves != null;
  }

  Position position(CommandSpec spec) {
    return position(spec, "");
  }

  /** Returns the position that the flags name together with a command's other arguments. */
  Position position(CommandSpec spec, String arguments) {
    PositionText typed = PositionText.of(arguments);
    Usage.require(
        spec,
        fen == null || typed.fen().isEmpty(),
        "give either --fen or '" + arguments + "', not both");
    Usage.require(
        spec,
        moves == null || typed.moves().isEmpty(),
        "give either --moves or '" + arguments + "', not both");
    Streams streams = Cli.streams(spec);
    Position start = fen == null ? startOf(typed, streams) : ofFlag(fen, streams);
    return play(start, moves == null ? typed.moves() : moves);
  }

  /** Returns the position that a FEN, moves or both name, under the rules that the flags name. */
  Position typed(String text, Streams streams) {
    PositionText typed = PositionText.of(text);
    return play(startOf(typed, streams), typed.moves());
  }

  /** Reads moves that follow one another, all of them or none. */
  static List<Move> line(Position start, String moves) {
    List<Move> all = play(start, moves).history();
    return all.subList(start.history().size(), all.size());
  }

  /** Reads one move, which may have its number before it and a sign after it. */
  static Move oneMove(Position position, String text) {
    return position.parseMove(String.join(" ", MoveWords.split(text)));
  }

  private Position startOf(PositionText typed, Streams streams) {
    return setUp(typed.fen().isEmpty() ? Fen.START : typed.fen(), streams);
  }

  /** The flag must start with a FEN, which moves may follow. */
  private Position ofFlag(String text, Streams streams) {
    PositionText given = PositionText.of(text);
    return play(setUp(given.fen().isEmpty() ? text : given.fen(), streams), given.moves());
  }

  private Position setUp(String fields, Streams streams) {
    return Position.fromFen(fields, rules.variant, rules.chess960, streams::note);
  }

  private static Position play(Position start, String moves) {
    Position position = start;
    for (String word : MoveWords.split(moves)) {
      position = position.play(parse(position, word));
    }
    return position;
  }

  private static Move parse(Position position, String word) {
    try {
      return position.parseMove(word);
    } catch (IllegalMoveException e) {
      throw new Failure(MoveText.number(position) + " " + e.getMessage());
    }
  }
}
