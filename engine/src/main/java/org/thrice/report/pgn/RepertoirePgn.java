package org.thrice.report.pgn;

import java.util.ArrayList;
import java.util.List;
import org.thrice.Position;
import org.thrice.Score;
import org.thrice.Side;
import org.thrice.book.Repertoire;
import org.thrice.book.Repertoire.Branch;
import org.thrice.book.Repertoire.Choice;
import org.thrice.game.Annotation;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.game.Nag;
import org.thrice.game.PgnDialect;
import org.thrice.game.PgnWriter;
import org.thrice.game.Ply;
import org.thrice.game.Variation;
import org.thrice.report.MoveText;
import org.thrice.report.Wording;

/** A repertoire as one game with variations, which is one chapter of a Lichess study. */
public final class RepertoirePgn {
  private static final Nag BLUNDER = new Nag(4);

  private final Repertoire repertoire;

  private RepertoirePgn(Repertoire repertoire) {
    this.repertoire = repertoire;
  }

  public static String of(Repertoire repertoire, PgnDialect dialect) {
    Game lead = Game.leadingTo(repertoire.root().position());
    List<Ply> plies = new ArrayList<>(lead.mainLine().plies());
    plies.addAll(new RepertoirePgn(repertoire).bestLine(repertoire.root()));
    Game game =
        lead.withMainLine(new Variation(List.of(), plies))
            .withTag("Event", "A Three-Check repertoire for " + Wording.side(repertoire.side()))
            .withTag("Annotator", "Thrice")
            .withTag("Orientation", Wording.lowerCase(repertoire.side()));
    return PgnWriter.format(game, dialect);
  }

  private List<Ply> bestLine(Branch from) {
    List<Choice> choices = repertoire.choices(from);
    if (choices.isEmpty()) {
      return List.of();
    }
    List<Annotation> others = new ArrayList<>();
    for (Choice other : choices.subList(1, choices.size())) {
      others.add(new Variation(List.of(), line(from, other, List.of())));
    }
    return line(from, choices.get(0), others);
  }

  private List<Ply> line(Branch from, Choice choice, List<Annotation> alternatives) {
    List<Annotation> annotations = remarks(from.position(), choice);
    annotations.addAll(alternatives);
    List<Ply> plies = new ArrayList<>(List.of(new Ply(choice.move().move(), annotations)));
    plies.addAll(bestLine(choice.next()));
    return plies;
  }

  /** Best play keeps a score, so the opponent's moves are the ones that show it. */
  private List<Annotation> remarks(Position position, Choice choice) {
    List<Annotation> remarks = new ArrayList<>();
    if (position.sideToMove() != repertoire.side()) {
      Score score = choice.move().score();
      String eval = Wording.score(position.sideToMove() == Side.WHITE ? score : score.negate());
      boolean loses = choice.move().worth().isProvedLoss();
      if (loses && !repertoire.isProvedLost(position)) {
        remarks.add(BLUNDER);
      }
      remarks.add(
          new Comment("[%eval " + eval.replace("+", "") + "]" + (loses ? " Proved to lose." : "")));
    }
    repertoire
        .transposition(choice.next())
        .map(other -> MoveText.numbered(other.origin(), other.history()))
        .map(line -> line.isEmpty() ? "the start" : line)
        .ifPresent(line -> remarks.add(new Comment("Transposes to " + line + ".")));
    return remarks;
  }
}
