package org.thrice.cli;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.cli.terminal.Streams;
import org.thrice.explore.MoveTree;
import org.thrice.notation.PositionText;
import org.thrice.report.MoveText;
import org.thrice.report.text.ExploreText;

/** The dialogue at an analysis board. */
final class ExploreSession {
  private static final String HELP =
      "Type moves, Enter to go forward, or: back, best, go, threat, book, save, help.\n";
  private static final Pattern MOVE_NUMBER = Pattern.compile("(\\d{1,6})(?:\\.?|(\\.\\.\\.?|…))");
  private static final int ALL = Integer.MAX_VALUE;
  private static final int MAX_STEPS = 9999;

  private final Streams streams;
  private final ExploreAnalysis analysis;
  private final ExploreLoader loader;
  private final GameFile file;
  private final Dialogue dialogue;
  private MoveTree tree;
  private Side bottom = Side.WHITE;

  ExploreSession(
      Streams streams,
      MoveTree tree,
      ExploreAnalysis analysis,
      ExploreLoader loader,
      GameFile file) {
    this.streams = streams;
    this.tree = tree;
    this.analysis = analysis;
    this.loader = loader;
    this.file = file;
    dialogue = new Dialogue(streams);
  }

  void run() {
    addSteps();
    addQuestions();
    addEdits();
    streams.print(HELP);
    show();
    dialogue.run(() -> MoveText.number(position()) + " ", this::answer);
  }

  private void addSteps() {
    dialogue.on("forward, f", "[N]", "Follow the line; so does Enter", n -> forward(steps(n)));
    dialogue.on("back, b, undo", "[N]", "Go back by half-moves", n -> back(steps(n)));
    dialogue.on("start", "Go to the start", () -> back(ALL));
    dialogue.on("end", "Go to the end of the line", () -> forward(ALL));
    dialogue.on("goto", "N", "Go to White's turn at 12, or Black's at 12...", this::goTo);
    dialogue.on("main", "Go back to the main line", this::backToMainLine);
    dialogue.on("best", "[N]", "Play the engine's best move, or its Nth", this::playBest);
  }

  private void addQuestions() {
    dialogue.on("go", "[SECONDS]", "Think longer, until Ctrl-C", s -> analysis.go(position(), s));
    dialogue.on("lines", "N", "Show this many best lines", n -> analysis.lines(position(), n));
    dialogue.on("threat", "Show checks at hand and the threat", () -> analysis.threat(position()));
    dialogue.on("book", "Show the opening book's moves", () -> analysis.book(position()));
    dialogue.on("solve", "[N]", "Prove a win within N moves", n -> analysis.solve(position(), n));
    dialogue.on("moves", "List the legal moves", this::showMoves);
    dialogue.on("board, fen", "Show the board and its FEN", this::showFen);
    dialogue.on("flip", "Turn the board", this::flip);
    dialogue.on(
        "pgn", "Show the game with its variations", () -> streams.print(tree.game().toString()));
  }

  private void addEdits() {
    dialogue.on("comment", "TEXT", "Add a comment on the last move", this::comment);
    dialogue.on("promote", "Make this line the main line", this::promote);
    dialogue.on("delete", "Remove the last move and all that follows it", this::delete);
    dialogue.on("load", "WHAT", "A FEN, moves, or a PGN file and a game's number", this::load);
    dialogue.on("save", "[FILE]", "Keep the game in this new file from now on", this::save);
  }

  private Position position() {
    return tree.position();
  }

  private void answer(String line) {
    if (line.isEmpty()) {
      forward(1);
    } else if (line.startsWith("[") || !PositionText.of(line).fen().isEmpty()) {
      load(line);
    } else {
      play(PositionOptions.line(position(), line));
    }
  }

  private void play(List<Move> moves) {
    boolean changed = false;
    for (Move move : moves) {
      changed |= tree.play(move);
    }
    if (changed) {
      file.keep(tree.game());
    }
    show();
  }

  private void playBest(String rank) {
    play(List.of(analysis.firstMove(position(), rank)));
  }

  private void forward(int plies) {
    showIf(tree.forward(plies), "The line ends here; type a move, or best.");
  }

  private void back(int plies) {
    showIf(tree.back(plies), "This is the start.");
  }

  private void backToMainLine() {
    showIf(tree.backToMainLine(), "This is the main line.");
  }

  /** Stays within the current line, and stops at its ends. */
  private void goTo(String typed) {
    Matcher number = MOVE_NUMBER.matcher(typed);
    if (!number.matches()) {
      throw new Failure("Give a move's number: 12 for White's turn, or 12... for Black's.");
    }
    int wanted = 2 * Integer.parseInt(number.group(1)) + (number.group(2) == null ? 0 : 1);
    int here = 2 * position().moveNumber() + (position().sideToMove() == Side.WHITE ? 0 : 1);
    tree.forward(wanted - here);
    tree.back(here - wanted);
    show();
  }

  private void comment(String text) {
    if (text.isEmpty()) {
      throw new Failure("Type the text after the word comment.");
    }
    tree.comment(text);
    file.keep(tree.game());
  }

  private void promote() {
    tree.promote();
    file.keep(tree.game());
    showBoard();
  }

  private void delete() {
    if (!tree.delete()) {
      throw new Failure("This is the start, so there is no last move.");
    }
    file.keep(tree.game());
    show();
  }

  private void load(String text) {
    if (text.isEmpty()) {
      throw new Failure("Type a FEN, moves, startpos or a PGN file after the word load.");
    }
    tree = loader.load(text);
    file.finish();
    show();
  }

  private void save(String name) {
    if (name.isEmpty()) {
      file.save(tree.game());
    } else {
      file.saveAs(ExploreLoader.path(name), tree.game());
    }
    file.tellPlace();
  }

  private void flip() {
    bottom = bottom.opposite();
    showBoard();
  }

  private void showIf(boolean moved, String otherwise) {
    if (!moved) {
      throw new Failure(otherwise);
    }
    show();
  }

  private void show() {
    showBoard();
    analysis.step(position());
  }

  private void showBoard() {
    streams.print(ExploreText.place(tree, bottom, streams.style()));
  }

  private void showFen() {
    showBoard();
    streams.print(position().fen() + "\n");
  }

  private void showMoves() {
    streams.print(ExploreText.legalMoves(position()));
  }

  private static int steps(String argument) {
    return Dialogue.count(argument, 1, MAX_STEPS);
  }
}
