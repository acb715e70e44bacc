package org.thrice.report;

import java.util.ArrayList;
import java.util.List;
import org.thrice.IllegalMoveException;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.notation.PgnGame.Ply;
import org.thrice.notation.PgnGame.Sequence;

/**
 * Restates a file's own variations in standard SAN. What can't be played, such as a null move,
 * would make other programs refuse the whole game, so from there on a variation is kept as a
 * comment.
 */
final class Variations {
  private Variations() {}

  /** Adds each alternative to a move either to the variations or to the comments. */
  static void restate(Ply ply, Position before, List<Sequence> variations, List<String> comments) {
    for (Sequence original : ply.variations()) {
      Sequence restated = restate(original, before);
      if (restated.plies().isEmpty()) {
        comments.addAll(restated.comments());
      } else {
        variations.add(restated);
      }
    }
  }

  static Sequence restate(Sequence original, Position start) {
    List<Move> legal = legalStart(original, start);
    List<String> opening = new ArrayList<>(original.comments());
    List<String> rest = asComment(original.plies().subList(legal.size(), original.plies().size()));
    List<Ply> plies = new ArrayList<>();
    Position position = start;
    for (Move move : legal) {
      Ply ply = original.plies().get(plies.size());
      List<String> comments = new ArrayList<>(ply.comments());
      List<Sequence> variations = new ArrayList<>();
      restate(ply, position, variations, comments);
      comments.addAll(plies.size() == legal.size() - 1 ? rest : List.of());
      plies.add(new Ply(position.san(move), ply.line(), ply.glyphs(), comments, variations));
      position = position.play(move);
    }
    opening.addAll(legal.isEmpty() ? rest : List.of());
    return new Sequence(opening, plies);
  }

  private static List<Move> legalStart(Sequence sequence, Position start) {
    List<Move> moves = new ArrayList<>();
    Position position = start;
    for (Ply ply : sequence.plies()) {
      try {
        moves.add(position.parseMove(ply.move()));
      } catch (IllegalMoveException e) {
        break;
      }
      position = position.play(moves.get(moves.size() - 1));
    }
    return moves;
  }

  private static List<String> asComment(List<Ply> plies) {
    List<String> words = new ArrayList<>();
    spell(plies, words);
    return words.isEmpty() ? List.of() : List.of(String.join(" ", words));
  }

  private static void spell(List<Ply> plies, List<String> words) {
    for (Ply ply : plies) {
      words.add(ply.move());
      ply.glyphs().forEach(glyph -> words.add("$" + glyph));
      words.addAll(ply.comments());
      for (Sequence variation : ply.variations()) {
        words.add("(");
        words.addAll(variation.comments());
        spell(variation.plies(), words);
        words.add(")");
      }
    }
  }
}
