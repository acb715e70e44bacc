package org.thrice.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.thrice.book.Provenance;
import org.thrice.book.grow.BookStore;
import org.thrice.book.grow.Graph;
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
    // All are read first, so that one bad file among them leaves the book as it was.
    Graph additions = new Graph();
    List<Provenance> parts = new ArrayList<>();
    for (Path other : others) {
      Graph part = read(other);
      parts.add(part.provenance());
      additions.merge(part);
    }
    try (BookStore store = BookStore.open(file)) {
      Graph graph = store.load();
      int before = graph.size();
      parts.add(graph.provenance());
      graph.merge(additions);
      store.save(graph);
      BookNotes.noteMixture(streams(), parts);
      BookNotes.noteUnfinished(streams(), graph.book());
      streams().print(BookText.size(file.toString(), graph.size(), before));
    } catch (IOException e) {
      throw new Failure("can't add to the book " + file, e);
    }
  }

  private static Graph read(Path other) {
    try {
      return BookStore.read(other);
    } catch (IOException e) {
      throw new Failure("can't read the book " + other, e);
    }
  }
}
