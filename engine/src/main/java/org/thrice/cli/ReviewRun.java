package org.thrice.cli;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.thrice.Limits;
import org.thrice.cli.ReviewFiles.Kind;
import org.thrice.notation.InputFault;
import org.thrice.notation.PgnGame;
import org.thrice.report.AnnotatedPgn;
import org.thrice.report.HtmlPage;
import org.thrice.report.Origin;
import org.thrice.report.PuzzleEpd;
import org.thrice.report.ReviewJson;
import org.thrice.report.ReviewText;
import org.thrice.report.Style;
import org.thrice.report.Wording;
import org.thrice.review.Game;
import org.thrice.review.GameReview;
import org.thrice.review.GameRules;
import org.thrice.review.Puzzle;
import org.thrice.review.Reviewer;

/** Reviews games on several threads as they arrive, and writes the results in their order. */
final class ReviewRun implements GameFeed.Listener, AutoCloseable {
  record Settings(Limits limits, int threads, int hashMegabytes, boolean json, Style style) {}

  private final Settings settings;
  private final ReviewFiles files;
  private final ReviewProgress progress;
  private final InOrder jobs;
  private final Queue<Reviewer> idle = new ConcurrentLinkedQueue<>();
  private final @Nullable HtmlPage page;
  private long reviewed;
  private long faults;
  private long puzzleCount;

  ReviewRun(Settings settings, ReviewFiles files, ReviewProgress progress) {
    this.settings = settings;
    this.files = files;
    this.progress = progress;
    jobs = new InOrder(settings.threads());
    page = files.wants(Kind.HTML) ? new HtmlPage() : null;
    files.write(Kind.HTML, page == null ? "" : page.opening());
  }

  @Override
  public void game(PgnGame source, GameRules rules, Origin origin) {
    jobs.submit(
        () -> {
          try {
            return review(Game.replay(source, rules), origin);
          } catch (InputFault fault) {
            source.mainLine().plies().forEach(ply -> progress.step());
            return () -> report(origin.file() + ":" + fault.line() + ": " + fault.getMessage());
          }
        });
  }

  @Override
  public void note(String message) {
    jobs.then(() -> progress.note(message));
  }

  @Override
  public void fault(String message) {
    jobs.then(() -> report(message));
  }

  /** Returns the exit status. After nothing but faults, earlier files stay as they are. */
  int finish() {
    jobs.finish();
    if (reviewed > 0 || faults == 0) {
      files.write(Kind.HTML, page == null ? "" : page.closing());
      files.publish();
    }
    if (reviewed + faults > 1 || files.wants(Kind.PUZZLES)) {
      progress.note(
          Wording.count(reviewed, "game")
              + " reviewed"
              + (files.wants(Kind.PUZZLES) ? ", " + Wording.count(puzzleCount, "puzzle") : "")
              + (faults > 0 ? ", " + Wording.count(faults, "error") : ""));
    }
    return faults == 0 ? 0 : 1;
  }

  @Override
  public void close() {
    jobs.close();
    idle.forEach(Reviewer::close);
  }

  /** Does all the work on a game, and returns the step that writes its results. */
  private Runnable review(Game game, Origin origin) {
    Reviewer reviewer = takeReviewer();
    GameReview review = reviewer.review(game, progress::step);
    List<Puzzle> puzzles = files.wants(Kind.PUZZLES) ? reviewer.puzzles(review) : List.of();
    idle.add(reviewer);
    String summary =
        settings.json()
            ? ReviewJson.of(review, origin)
            : ReviewText.of(review, origin, settings.style());
    String pgn = files.wants(Kind.OUT) ? AnnotatedPgn.of(review) : "";
    String html = page == null ? "" : page.game(review, origin);
    String epd =
        puzzles.stream().map(puzzle -> PuzzleEpd.of(puzzle, origin)).collect(Collectors.joining());
    return () -> {
      progress.print(summary);
      files.write(Kind.OUT, pgn);
      files.write(Kind.HTML, html);
      files.write(Kind.PUZZLES, epd);
      puzzleCount += puzzles.size();
      reviewed++;
    };
  }

  /** One is made only when none is idle, so that a single game needs a single hash table. */
  private Reviewer takeReviewer() {
    Reviewer reviewer = idle.poll();
    return reviewer == null ? new Reviewer(settings.limits(), settings.hashMegabytes()) : reviewer;
  }

  private void report(String fault) {
    faults++;
    progress.note(fault);
  }
}
