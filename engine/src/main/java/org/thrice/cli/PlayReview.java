package org.thrice.cli;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Effort;
import org.thrice.book.Book;
import org.thrice.cli.terminal.Progress;
import org.thrice.cli.terminal.Streams;
import org.thrice.game.Game;
import org.thrice.report.text.ReviewText;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.Reviewer;
import org.thrice.review.Scale;
import org.thrice.review.Settings;

/** The review that {@code play} offers: what {@code thrice review} would say without flags. */
final class PlayReview {
  private PlayReview() {}

  static void show(Game game, Origin origin, Streams streams) {
    Effort effort = ReviewCommand.USUAL_EFFORT;
    Settings settings =
        new Settings(effort, Scale.PEOPLE, new ReviewBook(Book.builtIn()), Set.of());
    int count = SearchOptions.usualThreads(effort.hashMegabytes());
    Heap.leaveRoomToGrow();
    ExecutorService threads = Executors.newFixedThreadPool(count, InOrder::workerThread);
    int moves = game.mainLine().plies().size();
    try (Assessor assessor = new Assessor(Optional.empty());
        Progress progress = Progress.onTerminal(streams, "Reviewing", "moves", () -> moves)) {
      GameReview review = new Reviewer(assessor, settings, threads).review(game, progress::step);
      progress.print(new ReviewText(streams.style()).game(review, origin));
    } finally {
      threads.shutdownNow();
    }
  }
}
