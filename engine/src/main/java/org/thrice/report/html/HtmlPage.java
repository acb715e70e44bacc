package org.thrice.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.samskivert.mustache.Template;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;
import org.thrice.Side;
import org.thrice.game.Game;
import org.thrice.report.GameFacts;
import org.thrice.report.ReviewReport;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.player.Player;
import org.thrice.review.player.Profile;

/**
 * One self-contained page, written piece by piece: its opening, any number of games, its closing.
 * The templates escape all text, and the page's own policy lets it load nothing and run one script.
 * Each game is packed, and is unpacked only when it is shown.
 */
public final class HtmlPage implements ReviewReport {
  private final Template game = Assets.template("game.html");
  private final String script = Assets.script();
  private final Gson gson = new Gson();
  private final Optional<Player> player;
  private final Supplier<Optional<Profile>> summary;

  /** Games are shown from the player's side. The summary is asked for after the last of them. */
  public HtmlPage(Optional<Player> player, Supplier<Optional<Profile>> summary) {
    this.player = player;
    this.summary = summary;
  }

  @Override
  public String opening() {
    return Assets.template("page.html")
        .execute(
            Map.of(
                "style", Assets.text("page.css"),
                "pieces", Assets.text("pieces.svg"),
                "scriptHash", Assets.sha256(script)));
  }

  @Override
  public String game(GameReview review, Origin origin) {
    Game source = review.game();
    return game.execute(
        Map.of(
            "number", origin.number(),
            "white", GameFacts.name(source, Side.WHITE),
            "black", GameFacts.name(source, Side.BLACK),
            "result", GameFacts.result(source),
            "date", GameFacts.date(source).orElse(""),
            "side", player.flatMap(who -> who.sideIn(source)).map(Wording::lowerCase).orElse(""),
            "packed", packed(gson.toJson(PageGame.of(review)))));
  }

  @Override
  public String closing() {
    return summary.get().map(ProfileHtml::of).orElse("")
        + "<script type=\"module\">"
        + script
        + "</script>\n</body>\n</html>\n";
  }

  private static String packed(String json) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(json.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
