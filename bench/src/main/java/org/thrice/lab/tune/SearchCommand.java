package org.thrice.lab.tune;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.thrice.cli.terminal.Progress;
import org.thrice.eval.Evaluator;
import org.thrice.lab.job.Evaluations;
import org.thrice.lab.job.Jobs;
import org.thrice.lab.job.Journal;
import org.thrice.lab.job.Positive;
import org.thrice.lab.job.Workers;
import org.thrice.lab.match.BookOptions;
import org.thrice.lab.match.BuiltInPlayer;
import org.thrice.lab.match.Openings;
import org.thrice.lab.match.Player;
import org.thrice.lab.match.Referee;
import org.thrice.lab.match.TimeControl;
import org.thrice.search.ParameterTable;
import org.thrice.search.Parameters;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lab tune search}. Its journal holds the run's description, then each round's net wins. */
@Command(name = "search", description = "Tunes search parameters by SPSA. Run it again to resume.")
final class SearchCommand implements Callable<Integer> {
  private static final Journal.Format FORMAT =
      new Journal.Format("THRICESA", 1, "file of SPSA rounds");
  private static final String ALL = ".*";
  private static final Pattern ENTRY =
      Pattern.compile("Entry\\[name=(\\w+), value=(-?\\d+), min=(-?\\d+), max=(-?\\d+)]");

  @Spec CommandSpec spec;
  @Mixin BookOptions game;

  @Option(names = "--out", required = true, description = "The file that keeps the rounds.")
  Path out;

  @Option(names = "--openings", required = true, description = "A FEN or EPD on each line.")
  Path book;

  @Option(names = "--only", paramLabel = "REGEX", description = "The parameters' names.")
  String only = ALL;

  @Option(names = "--rounds", converter = Positive.class, description = "Steps to take.")
  int rounds = 2000;

  @Option(names = "--pairs", converter = Positive.class, description = "Pairs of games in a round.")
  int pairs = 4;

  @Option(names = "--nodes", converter = Positive.class, description = "For each move.")
  int nodes = 10_000;

  @Option(names = "--rate", description = "The last step for a net win, as a share of the nudge.")
  double rate = 0.005;

  @Option(names = "--eval", description = Evaluations.HELP)
  String evaluation = "network";

  @Option(names = "--adjudicate", description = "End a game when both sides think it won.")
  boolean adjudicating;

  @Option(names = "--seed", description = "For the nudges and the openings.")
  long seed = 1;

  @Option(names = "--threads", converter = Positive.class, description = "Games at a time.")
  int threads = Workers.cores();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (chosenEntries(Map.of()).isEmpty()) {
      throw new IllegalArgumentException("no search parameter's name matches '" + only + "'");
    }
    Supplier<Evaluator> evaluators = Evaluations.named(evaluation);
    Openings openings = Openings.read(book, game, seed);
    List<String> records = new ArrayList<>();
    try (Journal journal =
            Journal.resume(out, FORMAT, record -> records.add(UTF_8.decode(record).toString()));
        Workers workers = new Workers(threads)) {
      Spsa spsa = resume(journal, records, openings);
      try (Progress progress = Jobs.progress(spec, "rounds", spsa.round(), rounds)) {
        while (spsa.round() < rounds) {
          int netWins = playRound(spsa, evaluators, openings, workers);
          journal.append(Integer.toString(netWins).getBytes(UTF_8));
          spsa.advance(netWins);
          progress.step(spsa.setting(0).toString());
        }
      }
      spsa.setting(0)
          .forEach((name, value) -> spec.commandLine().getOut().println(name + "=" + value));
    }
    return 0;
  }

  /** Begins a new journal, or replays the rounds of one that has these settings. */
  private Spsa resume(Journal journal, List<String> records, Openings openings) throws IOException {
    List<ParameterTable.Entry> entries =
        chosenEntries(records.isEmpty() ? Map.of() : entriesIn(records.get(0)));
    String run =
        List.of(entries, openings.describe(), evaluation, rounds, pairs, nodes, rate, seed)
            + (adjudicating ? ", adjudicated" : "");
    if (records.isEmpty()) {
      journal.append(run.getBytes(UTF_8));
    } else if (!records.get(0).equals(run)) {
      throw new IOException(
          out
              + " belongs to a run with other settings, "
              + records.get(0)
              + "; choose another --out");
    }
    Spsa spsa = new Spsa(entries, seed, rounds, rate);
    records.stream().skip(1).forEach(netWins -> spsa.advance(Integer.parseInt(netWins)));
    return spsa;
  }

  /**
   * A run keeps the parameters, values and ranges that it began with, though a release may differ.
   */
  private List<ParameterTable.Entry> chosenEntries(Map<String, ParameterTable.Entry> begun) {
    if (only.equals(ALL) && !begun.isEmpty()) {
      return List.copyOf(begun.values());
    }
    return Parameters.standard().entries().stream()
        .filter(entry -> entry.name().matches(only))
        .map(entry -> begun.getOrDefault(entry.name(), entry))
        .toList();
  }

  private static Map<String, ParameterTable.Entry> entriesIn(String run) {
    Map<String, ParameterTable.Entry> entries = new LinkedHashMap<>();
    for (Matcher entry = ENTRY.matcher(run); entry.find(); ) {
      int value = Integer.parseInt(entry.group(2));
      int min = Integer.parseInt(entry.group(3));
      int max = Integer.parseInt(entry.group(4));
      entries.put(entry.group(1), new ParameterTable.Entry(entry.group(1), value, min, max));
    }
    return entries;
  }

  private int playRound(
      Spsa spsa, Supplier<Evaluator> evaluators, Openings openings, Workers workers)
      throws InterruptedException {
    TimeControl control = TimeControl.ofNodes(nodes);
    Iterable<Integer> queue = Workers.queue(2 * pairs);
    AtomicInteger netWins = new AtomicInteger();
    workers.run(
        worker -> {
          Player up = new BuiltInPlayer(evaluators, new Parameters(spsa.setting(1)), control);
          Player down = new BuiltInPlayer(evaluators, new Parameters(spsa.setting(-1)), control);
          for (int i : queue) {
            Referee referee = new Referee(2 * pairs * spsa.round() + i, openings, adjudicating);
            netWins.addAndGet(referee.play(up, down).firstHalfPoints() - 1);
          }
        });
    return netWins.get();
  }
}
