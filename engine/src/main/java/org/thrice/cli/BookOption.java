package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.thrice.book.Book;
import org.thrice.book.grow.BookFiles;
import picocli.CommandLine.Option;

/** The flag of every command that reads a book. */
final class BookOption {
  @Option(names = "--book", paramLabel = "F", description = "A book; by default the built-in one.")
  @Nullable Path file;

  Book book() {
    if (file == null) {
      return Book.builtIn();
    }
    Heap.leaveRoomToGrow();
    try {
      return BookFiles.read(file);
    } catch (IOException e) {
      throw new Failure("can't read the book " + file, e);
    }
  }
}
