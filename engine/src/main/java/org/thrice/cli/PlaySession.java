package org.thrice.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.cli.terminal.Interrupt;
import org.thrice.cli.terminal.Prompt;
import org.thrice.cli.terminal.Streams;
import org.thrice.play.Opponent;
import org.thrice.play.Scoresheet;
import org.thrice.report.MoveText;
import org.thrice.report.text.BoardText;
import org.thrice.report.text.ExploreText;
import org.thrice.report.text.PlayText;
import org.thrice.review.Origin;

/** The dialogue of a game between a person and the engine. */
final class PlaySession {
  private static final String HELP =
      "Type a move like Nf3 or g1f3, or: hint, undo, moves, board, resign, quit.\n";
  private static final String OFFER =
      "Type review to see the mistakes, undo to try again, or Enter to leave: ";

  private final Streams streams;
  private final Scoresheet sheet;
  private final Side player;
  private final Opponent opponent;
  private final GameFile file;
  private final Dialogue dialogue;

  PlaySession(Streams streams, Scoresheet sheet, Side player, Opponent opponent, GameFile file) {
    this.streams = streams;
    this.sheet = sheet;
    this.player = player;
    this.opponent = opponent;
    this.file = file;
    dialogue = new Dialogue(streams);
  }

  void run() {
    dialogue.on("hint", "Show the best move", () -> whilePlaying(this::hint));
    dialogue.on("undo", "Take back your last move", this::undo);
    dialogue.on("moves", "List the legal moves", this::showMoves);
    dialogue.on("board", "Show the board", this::showBoard);
    dialogue.on("resign", "Give up the game", () -> whilePlaying(this::resign));
    dialogue.on("review", "After the game, show its mistakes", this::review);
    streams.print(HELP);
    passTurn();
    dialogue.run(this::question, this::answer);
    callFlag();
  }

  private String question() {
    if (sheet.isFlagDown()) {
      return "Your time is up; press Enter. ";
    }
    return sheet.isOver() ? OFFER : PlayText.question(sheet);
  }

  private void answer(String line) {
    if (line.isEmpty() && sheet.isOver()) {
      dialogue.end();
    } else {
      whilePlaying(line.isEmpty() ? () -> streams.print(HELP) : () -> move(line));
    }
  }

  private void whilePlaying(Runnable action) {
    if (sheet.isOver()) {
      throw new Failure("The game is over.");
    }
    if (!callFlag()) {
      action.run();
    }
  }

  private boolean callFlag() {
    boolean fallen = sheet.callFlag();
    if (fallen) {
      file.keep(sheet.game());
      showEnding();
    }
    return fallen;
  }

  private void move(String line) {
    sheet.play(PositionOptions.oneMove(sheet.position(), line));
    file.keep(sheet.game());
    passTurn();
  }

  /** Lets the engine move if it is its turn, and shows what the player is left with. */
  private void passTurn() {
    Position position = sheet.position();
    if (!sheet.isOver() && position.sideToMove() != player) {
      Move reply = Interrupt.untilCtrlC(signal -> opponent.reply(sheet, signal));
      if (callFlag()) {
        return;
      }
      sheet.play(reply);
      file.keep(sheet.game());
      String played = MoveText.numbered(position, List.of(reply));
      streams.print("Thrice plays " + streams.style().bold(played) + "\n");
    }
    showBoard();
    if (sheet.isOver()) {
      showEnding();
    }
  }

  private void hint() {
    Position position = sheet.position();
    Move best = Interrupt.untilCtrlC(signal -> opponent.hint(position, signal));
    streams.print("Hint: " + position.san(best) + "\n");
  }

  private void undo() {
    if (!sheet.takeBack(player)) {
      throw new Failure("There is no move of yours to take back.");
    }
    file.keep(sheet.game());
    showBoard();
  }

  private void resign() {
    sheet.resign(player);
    file.keep(sheet.game());
    showEnding();
  }

  private void review() {
    callFlag();
    if (!sheet.isOver()) {
      throw new Failure("The review comes after the game; for help now, type hint.");
    }
    file.keep(sheet.game());
    String name = file.saved().map(Path::toString).orElse("not saved");
    streams.print("\n");
    PlayReview.show(sheet.game(), new Origin(1, name, 1, Optional.empty()), streams);
    dialogue.end();
  }

  private void showMoves() {
    streams.print(ExploreText.legalMoves(sheet.position()));
  }

  private void showBoard() {
    streams.print("\n" + BoardText.of(sheet.position(), player, streams.style()) + "\n");
  }

  /** A program that plays through a pipe expects the command to end with the game. */
  private void showEnding() {
    streams.print(PlayText.ending(sheet));
    if (!Prompt.isOnTerminal(streams)) {
      dialogue.end();
    }
  }
}
