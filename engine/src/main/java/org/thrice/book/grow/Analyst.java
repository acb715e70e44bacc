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
import org.thrice.Solution;
import org.thrice.Version;
import org.thrice.book.Proofs;
import org.thrice.book.Provenance;
import org.thrice.book.Worth;

/** Does one {@link Job} at a time. Interrupting its thread cuts the job short. */
final class Analyst implements AutoCloseable {
  /** Below this score the solver seldom succeeds. */
  static final int DECIDED_CENTIPAWNS = 1000;

  private static final int LONGEST_PROOF = 20;

  private final Engine engine = new Engine();
  private final Proofs proofs = new Proofs();
  private final Budget budget;
  private final String version = Version.describe();

  Analyst(Budget budget) {
    this.budget = budget;
    engine.setHash(budget.hashMegabytes());
  }

  /** Returns the search's choice first, if the job has a search, and then what was proved. */
  List<ScoredMove> analyse(Job job) {
    Position position = job.node().position;
    long laterNodes = Provenance.laterSearchNodes(budget.nodes());
    return switch (job.kind()) {
      case FIRST_SEARCH -> searchAndProve(job, budget.limits(), budget.nodes());
      case LATER_SEARCH -> searchAndProve(job, budget.limits().withNodes(laterNodes), laterNodes);
      case PROVE_WIN -> proveWin(position, budget.proofNodes());
      case PROVE_LOSS -> proveLosses(position, job.moves(), budget.proofNodes());
    };
  }

  @Override
  public void close() {
    engine.close();
  }

  private List<ScoredMove> searchAndProve(Job job, Limits limits, long nodes) {
    Position position = job.node().position;
    ScoredMove best = search(position, limits.withMoves(job.moves()), nodes);
    List<ScoredMove> results = new ArrayList<>(List.of(best));
    if (best.worth().rank() >= DECIDED_CENTIPAWNS) {
      results.addAll(proveWin(position, budget.quickProofNodes()));
    } else if (best.worth().rank() <= -DECIDED_CENTIPAWNS) {
      List<Move> defences = new ArrayList<>(job.moves());
      defences.sort(Comparator.comparing(move -> !move.equals(best.move())));
      results.addAll(proveLosses(position, defences, budget.quickProofNodes()));
    }
    return results;
  }

  /**
   * A search that ends in a fail high or low gives its bound, since the last exact score is by then
   * known to be further from the truth.
   */
  private ScoredMove search(Position position, Limits limits, long nodes) {
    // With an empty table, a result doesn't depend on which thread got the job.
    engine.newGame();
    SearchResult result = engine.search(position, limits);
    Line line = result.bestLine();
    // A search that sees a mate may run out of depth early, and is no weaker for that.
    long effort = line.score().isMate() ? nodes : Math.min(nodes, result.nodes());
    Worth worth = new Worth(line.score(), line.wdl(), false);
    return new ScoredMove(result.bestMove().orElseThrow(), worth, effort, version);
  }

  private List<ScoredMove> proveWin(Position position, long nodes) {
    return proofs.win(position, LONGEST_PROOF, nodes).stream()
        .map(win -> proved(win.line().get(0), win.winWithin().orElseThrow(), win))
        .toList();
  }

  /** As long as one move may hold, the others can wait. */
  private List<ScoredMove> proveLosses(Position position, List<Move> defences, long nodes) {
    List<ScoredMove> losses = new ArrayList<>();
    for (Move defence : defences) {
      Optional<Solution> win = proofs.win(position.play(defence), LONGEST_PROOF, nodes);
      if (win.isEmpty()) {
        break;
      }
      losses.add(proved(defence, -win.get().winWithin().orElseThrow(), win.get()));
    }
    return losses;
  }

  private ScoredMove proved(Move move, int moves, Solution proof) {
    return new ScoredMove(move, Worth.provedIn(moves), proof.nodes(), version);
  }
}
