package org.thrice.cli;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.thrice.Limits;
import org.thrice.cli.terminal.Progress;
import org.thrice.game.Game;
import org.thrice.report.Origin;
import org.thrice.report.ReviewReport;
import org.thrice.report.Wording;
import org.thrice.review.GameReview;
import org.thrice.review.Reviewer;

/** Reviews games on several threads as they arrive, and writes the results in their order. */
final class ReviewRun implements GameFeed.Listener, AutoCloseable {
  /** The report is the one for standard output. */
  record Settings(Limits limits, int threads, int hashMegabytes, ReviewReport report) {}

  private final Settings settings;
  private final ReviewFiles files;
  private final Progress progress;
  private final InOrder jobs;
  private final Queue<Reviewer> idle = new ConcurrentLinkedQueue<>();
  private long reviewed;
  private long puzzles;
  private long faults;
  private boolean inputBrokeOff;

  ReviewRun(Settings settings, ReviewFiles files, Progress progress) {
    this.settings = settings;
    this.files = files;
    this.progress = progress;
    jobs = new InOrder(settings.threads());
  }

  @Override
  public void game(Game game, Origin origin) {
    jobs.submit(() -> review(game, origin));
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

  /** Returns the exit status. */
  int finish() {
    jobs.finish();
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
    idle.forEach(Reviewer::close);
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

  /** Does all the work on a game, and returns the step that writes its results. */
  private Runnable review(Game game, Origin origin) {
    Reviewer reviewer = takeReviewer();
    GameReview review = reviewer.review(game, files.wantsPuzzles(), progress::step);
    idle.add(reviewer);
    return () -> {
      progress.print(settings.report().game(review, origin));
      files.append(review, origin);
      puzzles += review.puzzles().size();
      reviewed++;
    };
  }

  /** One is made only when none is idle, so that a single game needs a single hash table. */
  private Reviewer takeReviewer() {
    Reviewer reviewer = idle.poll();
    return reviewer == null ? new Reviewer(settings.limits(), settings.hashMegabytes()) : reviewer;
  }
}
