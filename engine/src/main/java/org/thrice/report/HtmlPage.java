package org.thrice.report;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.io.Printable;
import org.thrice.notation.PgnGame;
import org.thrice.review.Assessment;
import org.thrice.review.GameReview;
import org.thrice.review.MoveText;
import org.thrice.review.ReviewedMove;

/**
 * One self-contained page, written piece by piece: its opening, any number of games, its closing.
 * The templates escape all text, and the page's own policy lets it load nothing and run one script.
 */
public final class HtmlPage {
  /** Clocks, scores and arrows, which are meant for programs. */
  private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*+]");

  private final Template game = template("game.html");
  private final String script = resource("page.js");

  public String opening() {
    return template("page.html")
        .execute(
            Map.of(
                "style", resource("page.css"),
                "pieces", resource("pieces.svg"),
                "scriptHash", sha256(script)));
  }

  public String closing() {
    return "<script>" + script + "</script>\n</body>\n</html>\n";
  }

  public String game(GameReview review, Origin origin) {
    PgnGame source = review.game().source();
    List<Map<String, Object>> moves = new ArrayList<>();
    for (ReviewedMove move : review.moves()) {
      List<String> comments = source.mainLine().plies().get(moves.size()).comments();
      moves.add(move(move, comments, moves.isEmpty()));
    }
    Map<String, Object> model = new HashMap<>();
    model.put("number", origin.number());
    model.put("white", Printable.of(review.player(Side.WHITE)));
    model.put("black", Printable.of(review.player(Side.BLACK)));
    model.put("ending", Remarks.ending(review));
    model.put("occasion", occasion(source));
    model.put("checksToWin", review.game().start().variant().checksToWin());
    model.put("summary", summary(review));
    model.put("start", position(review.assessments().get(0), source.mainLine().comments()));
    model.put("moves", moves);
    return game.execute(model);
  }

  private static String occasion(PgnGame source) {
    Stream<String> known = Stream.of("Event", "Date").flatMap(name -> source.tag(name).stream());
    return Printable.of(String.join(", ", known.filter(text -> !text.startsWith("?")).toList()));
  }

  private static List<Map<String, Object>> summary(GameReview review) {
    List<Map<String, Object>> rows = new ArrayList<>();
    rows.add(
        row(
            "Accuracy",
            Remarks.accuracy(review, Side.WHITE),
            Remarks.accuracy(review, Side.BLACK)));
    for (SummaryRow tally : SummaryRow.values()) {
      rows.add(row(tally.label, tally.count(review, Side.WHITE), tally.count(review, Side.BLACK)));
    }
    return rows;
  }

  private static Map<String, Object> row(String label, Object white, Object black) {
    return Map.of("label", label, "white", white, "black", black);
  }

  private static Map<String, Object> move(ReviewedMove move, List<String> comments, boolean first) {
    Position before = move.before().position();
    String remark = Remarks.on(move);
    Map<String, Object> model =
        position(move.after(), comments.stream().filter(text -> !text.equals(remark)).toList());
    model.put("opensRow", first || move.side() == Side.WHITE);
    model.put("moveNumber", before.moveNumber());
    model.put("side", Json.name(move.side()));
    model.put("label", MoveText.number(before));
    model.put("san", Remarks.marked(move));
    model.put("move", move.move().uci());
    model.put("judgement", move.judgement().map(Remarks::name).orElse(""));
    model.put("remark", remark);
    return model;
  }

  private static Map<String, Object> position(Assessment worth, List<String> comments) {
    Position position = worth.position();
    String comment = COMMAND.matcher(String.join(" ", comments)).replaceAll("");
    Map<String, Object> model = new HashMap<>();
    model.put("fen", position.fen());
    model.put("squares", Squares.of(position));
    model.put("checks", position.checksGiven(Side.WHITE) + " " + position.checksGiven(Side.BLACK));
    model.put("inCheck", position.inCheck());
    model.put("score", Remarks.worth(worth));
    model.put("chance", Math.round(100 * worth.wdlFor(Side.WHITE).expectedScore()));
    model.put("best", worth.bestLine().isEmpty() ? "" : worth.bestLine().get(0).uci());
    model.put("line", MoveText.numbered(position, worth.shownLine()));
    model.put("comment", Printable.of(comment).strip());
    return model;
  }

  private static Template template(String name) {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .withLoader(partial -> new StringReader(resource(partial + ".html").strip()))
        .compile(resource(name));
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(HtmlPage.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String sha256(String text) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      return Base64.getEncoder()
          .encodeToString(digest.digest(text.getBytes(StandardCharsets.UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
