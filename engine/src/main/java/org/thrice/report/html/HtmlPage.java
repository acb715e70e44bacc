package org.thrice.report.html;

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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.thrice.Piece;
import org.thrice.Position;
import org.thrice.Side;
import org.thrice.Square;
import org.thrice.analysis.Assessment;
import org.thrice.game.Comment;
import org.thrice.game.Game;
import org.thrice.io.Printable;
import org.thrice.report.MoveText;
import org.thrice.report.Origin;
import org.thrice.report.Remarks;
import org.thrice.report.ReviewReport;
import org.thrice.report.SummaryRow;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.ReviewedMove;

/**
 * One self-contained page, written piece by piece: its opening, any number of games, its closing.
 * The templates escape all text, and the page's own policy lets it load nothing and run one script.
 */
public final class HtmlPage implements ReviewReport {
  /** Clocks, scores and arrows, which are meant for programs. */
  private static final Pattern COMMAND = Pattern.compile("\\[%[^\\[\\]]*+]");

  private final Template game = template("game.html");
  private final String script = resource("page.js");

  @Override
  public String opening() {
    return template("page.html")
        .execute(
            Map.of(
                "style", resource("page.css"),
                "pieces", resource("pieces.svg"),
                "scriptHash", sha256(script)));
  }

  @Override
  public String closing() {
    return "<script>" + script + "</script>\n</body>\n</html>\n";
  }

  @Override
  public String game(GameReview review, Origin origin) {
    Game source = review.game();
    List<Map<String, Object>> moves = new ArrayList<>();
    for (ReviewedMove move : review.moves()) {
      List<Comment> comments = source.mainLine().plies().get(moves.size()).all(Comment.class);
      moves.add(move(move, comments, moves.isEmpty()));
    }
    Map<String, Object> model = new HashMap<>();
    model.put("number", origin.number());
    model.put("white", Printable.of(review.summary(Side.WHITE).name()));
    model.put("black", Printable.of(review.summary(Side.BLACK).name()));
    model.put("ending", Remarks.ending(review));
    model.put("occasion", occasion(source));
    model.put("checksToWin", review.game().start().variant().checksToWin());
    model.put("summary", SummaryRow.of(review).stream().map(HtmlPage::row).toList());
    model.put("start", position(review.assessments().get(0), source.mainLine().comments()));
    model.put("moves", moves);
    return game.execute(model);
  }

  private static String occasion(Game source) {
    Stream<String> known = Stream.of("Event", "Date").flatMap(name -> source.tag(name).stream());
    return Printable.of(String.join(", ", known.filter(text -> !text.startsWith("?")).toList()));
  }

  private static Map<String, Object> row(SummaryRow row) {
    return Map.of("label", row.label(), "white", row.white(), "black", row.black());
  }

  private static Map<String, Object> move(
      ReviewedMove move, List<Comment> comments, boolean first) {
    Position before = move.before().position();
    String remark = Remarks.on(move);
    Map<String, Object> model =
        position(
            move.after(),
            comments.stream().filter(comment -> !comment.text().equals(remark)).toList());
    model.put("opensRow", first || move.side() == Side.WHITE);
    model.put("moveNumber", before.moveNumber());
    model.put("side", Wording.lowerCase(move.side()));
    model.put("label", MoveText.number(before));
    model.put("san", Remarks.marked(move));
    model.put("move", move.move().uci());
    model.put("judgement", move.judgement().map(Wording::lowerCase).orElse(""));
    model.put("remark", remark);
    return model;
  }

  private static Map<String, Object> position(Assessment worth, List<Comment> comments) {
    Position position = worth.position();
    String text = comments.stream().map(Comment::text).collect(Collectors.joining(" "));
    String comment = COMMAND.matcher(text).replaceAll("");
    Map<String, Object> model = new HashMap<>();
    model.put("fen", position.fen());
    model.put("squares", squares(position));
    model.put("checks", position.checksGiven(Side.WHITE) + " " + position.checksGiven(Side.BLACK));
    model.put("inCheck", position.inCheck());
    model.put("score", Remarks.worth(worth));
    model.put("chance", Math.round(100 * worth.wdlFor(Side.WHITE).expectedScore()));
    model.put("best", worth.bestLine().isEmpty() ? "" : worth.bestLine().get(0).uci());
    model.put("line", MoveText.numbered(position, worth.shownLine()));
    model.put("comment", Printable.of(comment).strip());
    return model;
  }

  /** Returns 64 FEN letters and dots, from a8 along the ranks to h1. */
  private static String squares(Position position) {
    StringBuilder letters = new StringBuilder();
    for (int rank = 7; rank >= 0; rank--) {
      for (int file = 0; file < 8; file++) {
        letters.append(position.pieceAt(new Square(file, rank)).map(Piece::letter).orElse('.'));
      }
    }
    return letters.toString();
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
