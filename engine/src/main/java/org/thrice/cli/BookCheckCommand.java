package org.thrice.cli;

import static org.thrice.report.Wording.format;

import java.util.List;
import java.util.concurrent.Callable;
import org.thrice.Position;
import org.thrice.book.Audit;
import org.thrice.book.Book;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice book check}. */
@Command(
    name = "check",
    description = {
      "Checks the minimax rule in a whole book, and has the solver confirm proofs picked at random.",
      "The exit status is 1 if anything fails."
    },
    footer = {"%nExample:", "  thrice book check --book mine.db --proofs 1000"})
final class BookCheckCommand extends Subcommand implements Callable<Integer> {
  @Mixin BookOption source;

  @Option(names = "--proofs", paramLabel = "N", description = "How many. By default 100.")
  int proofs = 100;

  @Option(names = "--seed", paramLabel = "N", description = "Picks other ones. By default 1.")
  long seed = 1;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "For each question to the solver. By default 100 million.")
  long nodes = 100_000_000;

  @Override
  public Integer call() {
    Usage.requireRange(spec, "--proofs", proofs, 0, Integer.MAX_VALUE);
    Usage.requirePositive(spec, "--nodes", nodes);
    Book book = source.book();
    Audit audit = new Audit(book, nodes);
    return holdsMinimax(audit, book.size()) && confirmsProofs(audit) ? 0 : 1;
  }

  private boolean holdsMinimax(Audit audit, int size) {
    List<Position> faults = audit.minimaxFaults();
    faults.forEach(position -> streams().note("the minimax rule fails in " + position));
    int sound = audit.positions().size() - faults.size();
    streams().print(format("The minimax rule holds in %,d of %,d positions.\n", sound, size));
    return sound == size;
  }

  private boolean confirmsProofs(Audit audit) {
    List<Position> proved = audit.proved(seed);
    List<Position> picked = proved.stream().limit(proofs).toList();
    List<Position> faults = picked.stream().filter(at -> !audit.confirms(at)).toList();
    faults.forEach(position -> streams().note("the proof is not confirmed in " + position));
    streams()
        .print(
            format(
                "Proved positions: %,d. Picked at random: %,d. Confirmed: %,d.\n",
                proved.size(), picked.size(), picked.size() - faults.size()));
    return faults.isEmpty();
  }
}
