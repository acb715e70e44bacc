package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.thrice.book.grow.BookStore;
import org.thrice.report.text.BookText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code thrice book merge}. */
@Command(
    name = "merge",
    description = "Adds all that other books know to a book. The others stay as they are.",
    footer = {"%nExample:", "  thrice book merge --book all.db shard1.db shard2.db"})
final class BookMergeCommand extends Subcommand implements Runnable {
  @Option(
      names = "--book",
      paramLabel = "F",
      required = true,
      description = "The book to add to. It is made if it is missing.")
  Path file;

  @Parameters(paramLabel = "BOOK", arity = "1..*", description = "Books from 'thrice book grow'.")
  List<Path> others;

  @Override
  public void run() {
    Usage.requireFileName(spec, "--book", file);
    Heap.leaveRoomToGrow();
    // One bad file among them leaves the book as it was. Keeping all in memory might not fit.
    others.forEach(BookMergeCommand::read);
    try (BookStore store = BookStore.open(file)) {
      int before = store.size();
      for (Path other : others) {
        store.merge(read(other));
      }
      streams().print(BookText.size(file.toString(), store.size(), before));
    } catch (IOException e) {
      throw new Failure("can't add to the book " + file, e);
    }
  }

  /** A store that is closed still has its graph. */
  private static BookStore read(Path other) {
    try (BookStore store = BookStore.openExisting(other)) {
      return store;
    } catch (IOException e) {
      throw new Failure("can't read the book " + other, e);
    }
  }
}
