package org.thrice.cli;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.thrice.Variant;
import org.thrice.analysis.Assessor;
import org.thrice.cli.terminal.Progress;
import org.thrice.game.Game;
import org.thrice.report.OldReview;
import org.thrice.report.ReviewReport;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Origin;
import org.thrice.review.Reviewer;
import org.thrice.review.Settings;
import org.thrice.review.player.Profile;

/** Reviews games on several threads as they arrive, and writes the results in their order. */
final class ReviewRun implements GameFeed.Listener, AutoCloseable {
  /** Where the results go. Standard output gets either the games or the summary. */
  record Outputs(
      ReviewReport games,
      Function<Profile, String> summary,
      ReviewFiles files,
      Progress progress) {}

  /** A longer game takes so much memory that it is finished before the next one is begun. */
  private static final int LONG_GAME_PLIES = 500;

  private final Outputs outputs;
  private final ReviewPlayer player;
  private final ReviewFiles files;
  private final Progress progress;
  private final ExecutorService searchers;
  private final Reviewer reviewer;

  /**
   * One job for each game, which waits while the searchers do its positions. Several games are
   * under way at once, so that no searcher is idle at the end of one.
   */
  private final InOrder jobs;

  private long reviewed;
  private long puzzles;
  private long faults;
  private boolean inputBrokeOff;

  ReviewRun(
      Assessor assessor, Settings settings, int threads, ReviewPlayer player, Outputs outputs) {
    this.outputs = outputs;
    this.player = player;
    files = outputs.files();
    progress = outputs.progress();
    searchers = Executors.newFixedThreadPool(threads, InOrder::workerThread);
    reviewer = new Reviewer(assessor, settings, searchers);
    jobs = new InOrder(threads);
  }

  @Override
  public void game(Game game, Origin origin) {
    if (player.accept(game)) {
      jobs.submit(
          () -> {
            GameReview review = reviewer.review(OldReview.removedFrom(game), progress::step);
            return () -> write(review, origin);
          });
      if (game.mainLine().plies().size() > LONG_GAME_PLIES) {
        jobs.finish();
      }
    }
  }

  @Override
  public void note(String message) {
    jobs.then(() -> progress.note(message));
  }

  @Override
  public void badGame(String message) {
    faults++;
    note(message);
  }

  @Override
  public void badFile(String message) {
    inputBrokeOff = true;
    badGame(message);
  }

  /** Returns the exit status. A summary is of this variant, if the player has a game of it. */
  int finish(Variant variant) {
    jobs.finish();
    if (!inputBrokeOff) {
      player.requireFound();
    }
    player.profile(variant).map(outputs.summary()).ifPresent(progress::print);
    publish();
    if (reviewed + faults > 1 || files.wantsPuzzles()) {
      progress.note(
          Wording.count(reviewed, "game")
              + " reviewed"
              + (files.wantsPuzzles() ? ", " + Wording.count(puzzles, "puzzle") : "")
              + (faults > 0 ? ", " + Wording.count(faults, "error") : ""));
    }
    return faults == 0 ? 0 : 1;
  }

  @Override
  public void close() {
    jobs.close();
    searchers.shutdownNow();
  }

  private void write(GameReview review, Origin origin) {
    if (!player.summary) {
      progress.print(outputs.games().game(review, origin));
    }
    player.add(review, origin);
    files.append(review, origin);
    puzzles += review.puzzles().size();
    reviewed++;
  }

  /** An earlier file may hold the games that are missing now, so it is not replaced. */
  private void publish() {
    if (reviewed == 0 && faults > 0) {
      return;
    }
    if (inputBrokeOff) {
      files
          .publishNew()
          .forEach(
              kept -> progress.note(kept + " is left as it was, since the input is incomplete"));
    } else {
      files.publishAll();
    }
  }
}
