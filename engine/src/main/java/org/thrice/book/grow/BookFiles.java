package org.thrice.book.grow;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.thrice.book.Book;
import org.thrice.book.PackedBook;

/** Reads a book in either of its two forms. Only one that can grow loads SQLite. */
public final class BookFiles {
  private BookFiles() {}

  /** Throws, with the cause, if the file is no sound book. */
  public static Book read(Path file) throws IOException {
    if (Files.isRegularFile(file) && isPacked(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        return PackedBook.read(in);
      }
    }
    return BookStore.read(file).book();
  }

  static boolean isPacked(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return PackedBook.begins(in);
    }
  }
}
