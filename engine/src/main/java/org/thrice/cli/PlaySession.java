package org.thrice.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.thrice.Engine;
import org.thrice.IllegalMoveException;
import org.thrice.Limits;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Signal;
import org.thrice.cli.terminal.Interrupt;
import org.thrice.cli.terminal.Prompt;
import org.thrice.cli.terminal.Streams;
import org.thrice.notation.MoveWords;
import org.thrice.report.MoveText;
import org.thrice.report.text.BoardText;

/** The dialogue of a game between a person and the engine. */
final class PlaySession {
  /** How the engine plays. */
  record Opponent(Engine engine, int level, Limits limits) {
    /** Ctrl-C makes it answer now. */
    Move choose(Position position, boolean honestly) {
      engine.setSkillLevel(honestly ? Engine.MAX_SKILL_LEVEL : level);
      engine.setOpeningVariety(!honestly);
      try (Interrupt interrupt = Interrupt.byCtrlC()) {
        Signal signal = interrupt.signal();
        return engine.search(position, limits, signal, step -> {}).bestMove().orElseThrow();
      }
    }
  }

  private static final String HELP =
      "Type a move like Nf3 or g1f3, or: hint, undo, moves, board, resign, quit.\n";

  private final Streams streams;
  private final Scoresheet sheet;
  private final Side player;
  private final Opponent opponent;
  private final Runnable save;

  /** Runs {@code save} after each change, so that no way of ending loses the game. */
  PlaySession(Streams streams, Scoresheet sheet, Side player, Opponent opponent, Runnable save) {
    this.streams = streams;
    this.sheet = sheet;
    this.player = player;
    this.opponent = opponent;
    this.save = save;
  }

  void run(Prompt prompt) throws IOException {
    streams.print(HELP);
    passTurn();
    boolean playing = true;
    while (playing) {
      playing =
          sheet.ending().isEmpty()
              ? prompt.ask(MoveText.number(sheet.position()) + " ").map(this::obey).orElse(false)
              : prompt instanceof Prompt.Editing && offerUndo(prompt);
    }
  }

  /** Returns whether the player wants to go on. */
  private boolean obey(String line) {
    Position position = sheet.position();
    switch (line.strip().toLowerCase(Locale.ROOT)) {
      case "quit", "exit", "q" -> {
        return false;
      }
      case "", "help", "?" -> streams.print(HELP);
      case "board" -> showBoard();
      case "moves" ->
          streams.print(
              position.legalMoves().stream()
                  .map(position::san)
                  .sorted()
                  .collect(Collectors.joining(" ", "", "\n")));
      case "hint" -> streams.print("Hint: " + position.san(opponent.choose(position, true)) + "\n");
      case "undo" -> undo();
      case "resign" -> {
        sheet.resign(player);
        save.run();
        showEnding();
      }
      default -> move(line);
    }
    return true;
  }

  private boolean offerUndo(Prompt prompt) throws IOException {
    Optional<String> answer = prompt.ask("Type undo to try again, or press Enter to leave: ");
    boolean again = answer.filter(line -> line.strip().equalsIgnoreCase("undo")).isPresent();
    if (again) {
      undo();
    }
    return again;
  }

  private void move(String line) {
    try {
      sheet.play(sheet.position().parseMove(String.join(" ", MoveWords.split(line))));
    } catch (IllegalMoveException e) {
      streams.print(e.getMessage() + "\n");
      return;
    }
    save.run();
    passTurn();
  }

  private void undo() {
    if (sheet.takeBack(player)) {
      save.run();
      showBoard();
    } else {
      streams.print("There is no move of yours to take back.\n");
    }
  }

  /** Lets the engine move if it is its turn, and shows what the player is left with. */
  private void passTurn() {
    Position position = sheet.position();
    if (sheet.ending().isEmpty() && position.sideToMove() != player) {
      Move reply = opponent.choose(position, false);
      sheet.play(reply);
      save.run();
      streams.print(
          "Thrice plays "
              + streams.style().bold(MoveText.numbered(position, List.of(reply)))
              + "\n");
    }
    showBoard();
    showEnding();
  }

  private void showBoard() {
    streams.print("\n" + BoardText.of(sheet.position(), player, streams.style()) + "\n");
  }

  private void showEnding() {
    sheet.ending().ifPresent(how -> streams.print(how + ": " + sheet.game().result() + "\n"));
  }
}
