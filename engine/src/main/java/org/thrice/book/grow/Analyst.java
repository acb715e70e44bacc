package org.thrice.book.grow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.thrice.Engine;
import org.thrice.Limits;
import org.thrice.Line;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.SearchResult;
import org.thrice.Signal;
import org.thrice.Solution;
import org.thrice.Version;
import org.thrice.analysis.Analysis;
import org.thrice.book.Proofs;
import org.thrice.book.Worth;

/** Does one {@link Job} at a time: a search, and where that sees a winner, a try at a proof. */
final class Analyst implements AutoCloseable {
  /** Below this score the solver seldom succeeds. */
  private static final int DECIDED_CENTIPAWNS = 1000;

  private static final int LONGEST_PROOF = 20;

  private final Engine engine = new Engine();
  private final Proofs proofs;
  private final Effort effort;
  private final String version = Version.describe();

  Analyst(Effort effort) {
    this.effort = effort;
    engine.setHash(effort.hashMegabytes());
    proofs = new Proofs(effort.proofNodes());
  }

  /** Returns at least one finding. They are not to be kept if the signal was stopped. */
  List<Finding> analyse(Job job, Signal signal) {
    Position position = job.node().position;
    Finding best = search(job, signal);
    List<Finding> findings = new ArrayList<>(List.of(best));
    if (best.worth().rank() >= DECIDED_CENTIPAWNS) {
      proveWin(position).ifPresent(findings::add);
    } else if (best.worth().rank() <= -DECIDED_CENTIPAWNS) {
      findings.addAll(proveLosses(job, best.move(), signal));
    }
    return findings;
  }

  @Override
  public void close() {
    engine.close();
  }

  private Finding search(Job job, Signal signal) {
    Limits limits = (job.isNew() ? effort.limits() : effort.laterLimits()).withMoves(job.moves());
    // With an empty table, a finding doesn't depend on which thread got the job.
    engine.newGame();
    SearchResult result = Analysis.of(engine, job.node().position, limits, signal, step -> {});
    Line line = result.bestLine();
    Worth worth = new Worth(line.score(), line.wdl(), false);
    return new Finding(result.bestMove().orElseThrow(), worth, result.nodes(), version);
  }

  private Optional<Finding> proveWin(Position position) {
    return proofs
        .win(position, LONGEST_PROOF)
        .map(win -> proved(win.line().get(0), win.winWithin().orElseThrow(), win));
  }

  /** The best defence comes first: as long as one move may hold, the others can wait. */
  private List<Finding> proveLosses(Job job, Move bestDefence, Signal signal) {
    List<Move> defences = new ArrayList<>(job.moves());
    defences.sort(Comparator.comparing(move -> !move.equals(bestDefence)));
    List<Finding> losses = new ArrayList<>();
    for (Move defence : defences) {
      Optional<Solution> win = proofs.win(job.node().position.play(defence), LONGEST_PROOF);
      if (win.isEmpty() || signal.isStopped()) {
        break;
      }
      losses.add(proved(defence, -win.get().winWithin().orElseThrow(), win.get()));
    }
    return losses;
  }

  private Finding proved(Move move, int moves, Solution proof) {
    return new Finding(move, Worth.provedIn(moves), proof.nodes(), version);
  }
}
