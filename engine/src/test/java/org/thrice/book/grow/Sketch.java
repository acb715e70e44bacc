package org.thrice.book.grow;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Wdl;
import org.thrice.book.Book;
import org.thrice.book.BookMove;
import org.thrice.book.Worth;

/** A book whose scores a test dictates, so that it depends on no search. */
public final class Sketch {
  final Graph graph = new Graph();
  private final Position origin;

  public Sketch() {
    this(Position.start().fen());
  }

  public Sketch(String fen) {
    origin = Position.fromFen(fen);
  }

  public static Worth opinion(Score score) {
    return new Worth(score, new Wdl(400, 200, 400), false);
  }

  /** Puts a line into the book, but for its last move, which has this score for its player. */
  public Sketch line(String line, int centipawns) {
    return line(line, opinion(Score.centipawns(centipawns)));
  }

  public Sketch line(String line, Worth worth) {
    Position position = origin;
    List<Move> moves = after(line).history();
    for (int ply = 0; ply < moves.size(); ply++) {
      Move move = moves.get(ply);
      graph.add(new Node(position));
      Node node = graph.find(position.key()).orElseThrow();
      node.searchNodes = 1;
      if (ply == moves.size() - 1) {
        node.scored.put(move, new ScoredMove(move, worth, 1, "a test"));
      } else {
        node.add(new ScoredMove(move, Worth.DRAW, 1, "a test"));
      }
      position = position.play(move);
    }
    return this;
  }

  /** Writes a file that can grow. */
  public Path save(Path file) throws IOException {
    try (BookStore store = BookStore.open(file)) {
      store.save(graph);
    }
    return file;
  }

  public Position after(String line) {
    Position position = origin;
    for (String move : line.isEmpty() ? List.<String>of() : List.of(line.split(" ", -1))) {
      position = position.play(move);
    }
    return position;
  }

  public Book book() {
    return graph.book();
  }

  /** Returns the moves after a line, as in {@code e4 cp 30} or {@code d6 mate -2 proved}. */
  public List<String> moves(String line) {
    Position position = after(line);
    return book().moves(position).stream().map(move -> describe(position, move)).toList();
  }

  private static String describe(Position position, BookMove move) {
    return position.san(move.move()) + " " + move.score() + (move.proved() ? " proved" : "");
  }
}
