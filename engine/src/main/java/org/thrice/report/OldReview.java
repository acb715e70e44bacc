package org.thrice.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.thrice.game.Annotation;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.game.Ply;
import org.thrice.game.Variation;
import org.thrice.review.Judgement;

/** Takes Thrice's earlier remarks, marks and lines out of a game, and leaves all else. */
public final class OldReview {
  public static final String ANNOTATOR = "Thrice";

  private static final String REMARK =
      ": (?:White|Black)'s chances (?:fall from|stay at) .{1,400}? was best\\.";

  /** The form of version 1.0. Lichess writes it too, so it is ours only under our name. */
  private static final String SHORT_REMARK =
      "\\. (?:(?:Misses|Allows) a win in \\d++\\. ){0,2}(?:Costs a check\\. )?\\S++ was best\\.";

  private static final Pattern LINE_HEADING =
      Pattern.compile("(?:Better|Refutation) \\(\\S++ (?:White|Black) \\d++%\\):");

  private final Pattern remark;

  private OldReview(boolean signed) {
    String forms = signed ? REMARK + "|" + SHORT_REMARK : REMARK;
    remark =
        Pattern.compile(
            "(Inaccuracy|Mistake|Blunder)(" + Remarks.AS_MARKED + ")?(?:" + forms + ")");
  }

  public static Game removedFrom(Game game) {
    boolean signed = game.tag("Annotator").equals(Optional.of(ANNOTATOR));
    Variation clean = new OldReview(signed).clean(game.mainLine());
    return clean.equals(game.mainLine()) ? game : game.withMainLine(clean);
  }

  private Variation clean(Variation line) {
    return new Variation(line.comments(), line.plies().stream().map(this::clean).toList());
  }

  private Ply clean(Ply ply) {
    List<Annotation> kept = new ArrayList<>();
    for (Annotation annotation : ply.annotations()) {
      if (annotation instanceof Comment comment) {
        keepRest(comment, kept);
      } else if (!(annotation instanceof Variation variation)) {
        kept.add(annotation);
      } else if (!isOwn(variation)) {
        kept.add(clean(variation));
      }
    }
    return new Ply(ply.move(), kept);
  }

  /** Another program may have joined our remark to the user's comment. */
  private void keepRest(Comment comment, List<Annotation> kept) {
    Matcher found = remark.matcher(comment.text());
    if (!found.find()) {
      kept.add(comment);
      return;
    }
    boolean markIsOurs = found.group(2) == null;
    Stream.of(Judgement.values())
        .filter(judgement -> markIsOurs && Remarks.name(judgement).equals(found.group(1)))
        .forEach(judgement -> kept.remove(judgement.nag()));
    String rest = found.replaceAll("").strip();
    if (!rest.isEmpty()) {
      kept.add(new Comment(rest));
    }
  }

  /** A line to which the user has added notes has become theirs. */
  private static boolean isOwn(Variation line) {
    return line.comments().size() == 1
        && LINE_HEADING.matcher(line.comments().get(0).text()).matches()
        && line.plies().stream().allMatch(ply -> ply.annotations().isEmpty());
  }
}
