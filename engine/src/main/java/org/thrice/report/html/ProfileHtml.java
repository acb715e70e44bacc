package org.thrice.report.html;

import java.util.List;
import org.thrice.io.Printable;
import org.thrice.report.ProfileTables;
import org.thrice.report.Table;
import org.thrice.review.player.Profile;

/** A player's summary as a part of the page, in which each finding links to its moves. */
final class ProfileHtml {
  private static final int MOST_LINKS = 40;

  record Root(String player, String games, List<Section> sections) {}

  record Section(String title, List<String> headings, List<Row> rows) {}

  record Row(
      int depth,
      String label,
      List<Cell> cells,
      String note,
      String linksTitle,
      List<Table.Citation> links) {}

  /** A percentage is drawn as a bar too. */
  record Cell(String text, boolean isPercent) {}

  private ProfileHtml() {}

  static String of(Profile profile) {
    return Assets.template("summary.html")
        .execute(
            new Root(
                Printable.of(profile.player()),
                ProfileTables.scope(profile),
                ProfileTables.of(profile).stream().map(ProfileHtml::section).toList()));
  }

  private static Section section(Table table) {
    List<Row> rows = table.rows().stream().map(ProfileHtml::row).toList();
    return new Section(table.title(), table.headings(), rows);
  }

  private static Row row(Table.Row row) {
    int count = row.citations().size();
    return new Row(
        row.depth(),
        row.label(),
        row.cells().stream().map(text -> new Cell(text, text.endsWith("%"))).toList(),
        row.note(),
        count > MOST_LINKS ? "The first " + MOST_LINKS + " of " + count : "",
        row.citations().subList(0, Math.min(MOST_LINKS, count)));
  }
}
