package org.thrice.report.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.thrice.io.Printable;
import org.thrice.report.ProfileTables;
import org.thrice.report.Table;
import org.thrice.report.Wording;
import org.thrice.review.player.Profile;

/** A player's summary for a terminal. */
public record ProfileText(Style style) {
  private static final int MOST_CITATIONS = 2;
  private static final int LEAST_LABEL_WIDTH = 30;

  public String of(Profile profile) {
    String title = profile.player() + ": " + ProfileTables.scope(profile);
    StringBuilder text = new StringBuilder(style.bold(Printable.of(title))).append('\n');
    ProfileTables.of(profile).forEach(table -> append(text, table));
    return text.toString();
  }

  private void append(StringBuilder text, Table table) {
    int longest = table.rows().stream().mapToInt(row -> label(row).length()).max().orElse(0);
    int width = Math.max(LEAST_LABEL_WIDTH, longest);
    text.append('\n').append(style.bold(line(table.title(), width, table.headings()))).append('\n');
    for (Table.Row row : table.rows()) {
      String indent = "  ".repeat(row.depth() + 3);
      text.append(line(label(row), width, row.cells())).append('\n');
      if (!row.note().isEmpty()) {
        text.append(indent).append(row.note()).append('\n');
      }
      row.citations().stream()
          .limit(row.note().isEmpty() ? MOST_CITATIONS : 1)
          .forEach(each -> text.append(indent).append(style.faint(citation(each))).append('\n'));
    }
  }

  private static String label(Table.Row row) {
    return "  ".repeat(row.depth() + 1) + row.label();
  }

  private static String line(String label, int width, List<String> cells) {
    return Wording.format("%-" + width + "s", label)
        + cells.stream().map(cell -> Wording.format(" %8s", cell)).collect(joining());
  }

  private static String citation(Table.Citation citation) {
    String move = citation.move().isEmpty() ? "" : ", " + citation.move();
    String place = citation.place();
    return "game " + citation.game().number() + move + "  " + Printable.of(place);
  }
}
