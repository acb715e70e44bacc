package org.thrice.analysis;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import org.thrice.Move;
import org.thrice.Position;
import org.thrice.Solver;

/**
 * Answers questions about positions that have a legal move. No answer depends on an earlier one, so
 * they can be worked out in any order, on any thread, and kept in a cache.
 */
public final class Assessor implements AutoCloseable {
  private final Optional<Cache> cache;
  private final Queue<Searcher> idle = new ConcurrentLinkedQueue<>();

  public Assessor(Optional<Cache> cache) {
    this.cache = cache;
  }

  /** Finds a position's best line. */
  public Answer best(Position position, Effort effort) {
    return answer(
        position, "best", effort, position, (searcher, root) -> searcher.best(root, effort));
  }

  /** Finds the best line that starts with none of these moves. Some other move must be legal. */
  public Assessment bestWithout(Position position, List<Move> excluded, Effort effort) {
    List<Move> others = position.legalMoves().stream().filter(m -> !excluded.contains(m)).toList();
    Search search = (searcher, root) -> searcher.bestOf(root, others, effort);
    return answer(position, "without " + excluded, effort, position, search).assessment();
  }

  /** Assesses the position after a move, by a search from the same root as the best line's. */
  public Assessment after(Position position, Move move, Effort effort) {
    Position next = position.play(move);
    Search search = (searcher, root) -> searcher.after(root, move, effort);
    return Assessment.ifFinished(next)
        .orElseGet(() -> answer(position, "after " + move, effort, next, search).assessment());
  }

  /** Returns the forced loss of the side to move, if a serious try finds one. */
  public Optional<Assessment> forcedLoss(Position position, long usualNodes, Effort effort) {
    Search search = (searcher, root) -> searcher.seekLoss(root, usualNodes);
    return Optional.of(answer(position, "loss " + usualNodes, effort, position, search))
        .map(Answer::assessment)
        .filter(seen -> seen.isWonBy(position.sideToMove().opposite()));
  }

  /** Returns a win within so many moves, if the solver proves one with these nodes. */
  public Optional<Assessment> forcedWin(Position position, int moves, long nodes, Effort effort) {
    int within = Math.min(moves, Solver.MAX_MOVES);
    Search search = (searcher, root) -> searcher.seekWin(root, within, nodes, effort);
    return Optional.of(answer(position, "win " + within + " " + nodes, effort, position, search))
        .map(Answer::assessment)
        .filter(seen -> seen.isWonBy(position.sideToMove()) && seen.score().value() <= moves);
  }

  @Override
  public void close() {
    idle.forEach(Searcher::close);
  }

  private interface Search extends BiFunction<Searcher, Position, Answer> {}

  /** The subject is the position that the answer is about. */
  private Answer answer(
      Position position, String topic, Effort effort, Position subject, Search search) {
    Root root = Root.of(position);
    Question question = new Question(root.key(), topic, effort);
    Optional<Answer> known = cache.flatMap(kept -> kept.find(question, subject));
    if (known.isPresent()) {
      return known.get();
    }
    Answer found = work(search, root, effort);
    Answer answer = new Answer(found.assessment().shownIn(subject), found.nodes());
    cache.ifPresent(kept -> kept.keep(question, answer));
    return answer;
  }

  /** A searcher is made only when none is idle, so a run from the cache needs none. */
  private Answer work(Search search, Root root, Effort effort) {
    Searcher searcher = Optional.ofNullable(idle.poll()).orElseGet(Searcher::new);
    searcher.clear(effort.hashMegabytes());
    Answer answer = search.apply(searcher, root.position());
    idle.add(searcher);
    return answer;
  }
}
