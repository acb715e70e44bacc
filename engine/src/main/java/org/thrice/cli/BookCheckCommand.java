package org.thrice.cli;

import static org.thrice.report.Wording.format;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import org.thrice.Position;
import org.thrice.book.Audit;
import org.thrice.book.Book;
import org.thrice.book.Provenance;
import org.thrice.io.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code thrice book check}. */
@Command(
    name = "check",
    description = {
      "Checks the minimax rule in a whole book, and has the solver confirm proofs picked at random.",
      "The exit status is 1 if anything fails, or if the book is unfinished."
    },
    footer = {"%nExample:", "  thrice book check --book mine.db --proofs 1000"})
final class BookCheckCommand extends Subcommand implements Callable<Integer> {
  @Mixin BookOption source;

  @Option(
      names = "--proofs",
      paramLabel = "N",
      description = "How many positions, and how many losing moves. By default 100.")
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
    describe(book.provenance());
    boolean finished = !BookNotes.noteUnfinished(streams(), book);
    return holdsMinimax(audit, book.size()) && confirmsProofs(audit) && finished ? 0 : 1;
  }

  private void describe(Provenance provenance) {
    provenance
        .engines()
        .forEach(name -> streams().print("Scored by " + Printable.of(name) + ".\n"));
    streams().print(format("The smallest first search had %,d nodes.\n", provenance.leastNodes()));
  }

  private boolean holdsMinimax(Audit audit, int size) {
    List<Position> faults = audit.minimaxFaults();
    faults.forEach(position -> streams().note("the minimax rule fails in " + position));
    int sound = audit.positions().size() - faults.size();
    streams().print(format("The minimax rule holds in %,d of %,d positions.\n", sound, size));
    return sound == size;
  }

  private boolean confirmsProofs(Audit audit) {
    boolean positions =
        confirmsSample("Proved positions", audit.proved(seed), audit::confirms, Position::fen);
    boolean moves =
        confirmsSample(
            "Proved losing moves in other positions",
            audit.losingMoves(seed),
            audit::confirms,
            claim -> claim.position().san(claim.move().move()) + " in " + claim.position());
    return positions && moves;
  }

  private <T> boolean confirmsSample(
      String heading, List<T> shuffled, Predicate<T> isConfirmed, Function<T, String> name) {
    List<T> picked = shuffled.stream().limit(proofs).toList();
    List<T> faults = picked.stream().filter(isConfirmed.negate()).toList();
    faults.forEach(fault -> streams().note("the proof is not confirmed for " + name.apply(fault)));
    streams()
        .print(
            format(
                "%s: %,d. Picked at random: %,d. Confirmed: %,d.\n",
                heading, shuffled.size(), picked.size(), picked.size() - faults.size()));
    return faults.isEmpty();
  }
}
