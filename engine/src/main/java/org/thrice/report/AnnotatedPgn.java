package org.thrice.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Variant;
import org.thrice.notation.PgnGame;
import org.thrice.notation.PgnGame.Ply;
import org.thrice.notation.PgnGame.Sequence;
import org.thrice.notation.PgnWriter;
import org.thrice.review.Assessment;
import org.thrice.review.GameReview;
import org.thrice.review.GameRules;
import org.thrice.review.Judgement;
import org.thrice.review.MoveText;
import org.thrice.review.ReviewedMove;

/**
 * A game as it was read, with the review added. Earlier scores, and Thrice's earlier verdicts, give
 * way to the new ones, and everything else is kept.
 */
public final class AnnotatedPgn {
  private static final String ANNOTATOR = "Thrice";
  private static final Pattern EVAL = Pattern.compile("\\[%eval [^\\[\\]]*+] ?");

  /** The dialects with both clocks, which every reader knows. */
  private static final Pattern WHOLE_FEN =
      Pattern.compile("\\S++ [wb] \\S++ \\S++( \\d\\+\\d)? \\d++ [1-9]\\d*+( \\+\\d\\+\\d)?");

  /** The glyphs up to this one say how good a move is, and a move can have only one of them. */
  private static final int LAST_QUALITY_GLYPH = 6;

  private AnnotatedPgn() {}

  public static String of(GameReview review) {
    PgnGame source = review.game().source();
    Position start = review.game().start();
    boolean again = source.tag("Annotator").equals(Optional.of(ANNOTATOR));
    List<Ply> plies = new ArrayList<>();
    for (ReviewedMove move : review.moves()) {
      plies.add(annotate(source.mainLine().plies().get(plies.size()), move, again));
    }
    Sequence mainLine = new Sequence(source.mainLine().comments(), plies);
    return PgnWriter.format(
        new PgnGame(source.line(), tags(source, start), mainLine, source.result()),
        MoveText.pliesBefore(start));
  }

  private static Map<String, String> tags(PgnGame source, Position start) {
    Map<String, String> tags = new LinkedHashMap<>(source.tags());
    set(tags, "Result", source.result());
    set(tags, "Variant", variantTag(source, start));
    Optional<String> fen = source.tag("FEN");
    if (fen.isPresent()) {
      boolean clear = start.variant().checksToWin() > 0 || !fen.get().contains("+");
      set(tags, "FEN", clear && WHOLE_FEN.matcher(fen.get()).matches() ? fen.get() : start.fen());
      set(tags, "SetUp", "1");
    } else {
      tags.remove("FEN");
    }
    tags.putIfAbsent("Annotator", ANNOTATOR);
    return tags;
  }

  /** Lichess's name for the game's own rules, unless that would hide that it is Chess960. */
  private static String variantTag(PgnGame source, Position start) {
    Optional<String> given = source.tag("Variant");
    GameRules rules =
        given.flatMap(GameRules::named).orElse(new GameRules(start.variant(), start.isChess960()));
    boolean hasLichessName = !rules.chess960() || rules.variant() == Variant.CHESS;
    return hasLichessName ? rules.tag() : given.orElse(rules.tag());
  }

  private static void set(Map<String, String> tags, String name, String value) {
    tags.keySet().removeIf(other -> other.equalsIgnoreCase(name) && !other.equals(name));
    tags.put(name, value);
  }

  private static Ply annotate(Ply original, ReviewedMove move, boolean reviewedBefore) {
    Position before = move.before().position();
    List<Integer> glyphs = new ArrayList<>(original.glyphs());
    List<String> comments = new ArrayList<>();
    for (String comment : original.comments()) {
      if (reviewedBefore && Remarks.OWN.matcher(comment).matches()) {
        Arrays.stream(Judgement.values()).map(AnnotatedPgn::glyph).forEach(glyphs::remove);
      } else {
        comments.add(EVAL.matcher(comment).replaceAll("").strip());
      }
    }
    comments.removeIf(String::isEmpty);
    addEval(comments, move.after());
    List<Sequence> variations = new ArrayList<>();
    Variations.restate(original, before, variations, comments);
    if (move.judgement().isPresent()) {
      if (glyphs.stream().allMatch(glyph -> glyph > LAST_QUALITY_GLYPH)) {
        glyphs.add(0, glyph(move.judgement().get()));
      }
      comments.remove(Remarks.on(move));
      comments.add(Remarks.on(move));
      List<String> better = MoveText.san(before, move.before().shownLine());
      if (variations.stream()
          .noneMatch(known -> known.plies().get(0).move().equals(better.get(0)))) {
        variations.add(0, Sequence.of(better));
      }
    }
    return new Ply(move.san(), original.line(), glyphs, comments, variations);
  }

  /** Like Lichess, it shares the braces of a clock, and a finished game has none. */
  private static void addEval(List<String> comments, Assessment after) {
    if (!after.bestLine().isEmpty()) {
      String eval = "[%eval " + Wording.score(after.scoreFor(Side.WHITE)).replace("+", "") + "]";
      boolean shared = !comments.isEmpty() && comments.get(0).startsWith("[%");
      comments.add(0, shared ? eval + " " + comments.remove(0) : eval);
    }
  }

  private static Integer glyph(Judgement judgement) {
    return switch (judgement) {
      case INACCURACY -> 6;
      case MISTAKE -> 2;
      case BLUNDER -> 4;
    };
  }
}
