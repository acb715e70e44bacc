package org.thrice.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.thrice.game.PgnDialect;
import org.thrice.game.PgnWriter;
import org.thrice.io.WholeFile;
import org.thrice.lab.job.Journal;

/**
 * A match's {@link Journal}. It holds its {@link Terms}, then each {@link GameRecord}, in UTF-8.
 * Version 1 differs only in knowing no Chess960.
 */
public final class MatchFile implements Closeable {
  public static final Journal.Format FORMAT = new Journal.Format("THRICEMA", 2, "match file");

  final Standings standings = new Standings();
  private final Path file;
  private final Terms terms;
  private final Journal journal;

  /** Opens a file that is new, or has these terms. */
  MatchFile(Path file, Terms terms) throws IOException {
    this.file = file;
    this.terms = terms;
    List<String> records = new ArrayList<>();
    journal = Journal.resume(file, FORMAT, record -> records.add(UTF_8.decode(record).toString()));
    try {
      if (records.isEmpty()) {
        journal.append(terms.format().getBytes(UTF_8));
      }
      games(file, records).forEach(standings::add);
    } catch (IOException e) {
      journal.close();
      throw e;
    }
  }

  /** Adds the games of shards to a file, and reports on the whole. */
  public static void merge(List<Path> shards, Path out, PrintWriter report, PgnDialect dialect)
      throws IOException {
    List<String> first = records(shards.get(0));
    if (first.isEmpty()) {
      throw new IOException(shards.get(0) + " is empty");
    }
    try (MatchFile merged = new MatchFile(out, Terms.parse(first.get(0)))) {
      for (Path shard : shards) {
        for (GameRecord game : merged.games(shard, records(shard))) {
          merged.add(game);
        }
      }
      merged.publish(report, dialect);
    }
  }

  void add(GameRecord game) throws IOException {
    if (standings.add(game)) {
      journal.append(game.format().getBytes(UTF_8));
    }
  }

  /** Prints the result, and writes the games as PGN beside the file. */
  void publish(PrintWriter report, PgnDialect dialect) throws IOException {
    report.println(terms);
    standings.faults(terms).forEach(report::println);
    report.println(standings.games().size() + " games: " + standings.summary());
    standings.details().forEach(report::println);
    WholeFile.write(
        Path.of(file + ".pgn"),
        out -> {
          for (GameRecord game : standings.games()) {
            out.write(PgnWriter.format(MatchPgn.of(terms, game), dialect).getBytes(UTF_8));
          }
        });
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }

  private static List<String> records(Path file) throws IOException {
    List<String> records = new ArrayList<>();
    Journal.read(file, FORMAT, record -> records.add(UTF_8.decode(record).toString()));
    return records;
  }

  private List<GameRecord> games(Path source, List<String> records) throws IOException {
    try {
      if (!records.isEmpty() && !Terms.parse(records.get(0)).equals(terms)) {
        throw new IOException(
            source + " holds the match [" + Terms.parse(records.get(0)) + "], not [" + terms + "]");
      }
      return records.stream().skip(1).map(GameRecord::parse).toList();
    } catch (IllegalArgumentException e) {
      throw new IOException(source + ": " + e.getMessage(), e);
    }
  }
}
