package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.thrice.analysis.Assessor;
import org.thrice.analysis.Cache;
import picocli.CommandLine.Option;

/** The flag that keeps a review's searches in a file. */
final class ReviewCache {
  @Option(
      names = "--cache",
      paramLabel = "F",
      description = "Keep every search in this SQLite file, and use those that it has.")
  @Nullable Path file;

  /** Lends out an assessor, and returns the work's exit status. */
  int withAssessor(ToIntFunction<Assessor> work) {
    try (Cache cache = file == null ? null : Cache.open(file);
        Assessor assessor = new Assessor(Optional.ofNullable(cache))) {
      return work.applyAsInt(assessor);
    } catch (IOException e) {
      throw new Failure("can't use the cache " + file, e);
    }
  }
}
