package org.thrice.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.thrice.io.TextInput;

/** A file that the user named for reading; {@code -} is standard input. */
record Input(Path path, @Nullable Charset encoding, InputStream standardInput) {
  String name() {
    return isStandard() ? "(standard input)" : path.toString();
  }

  /** Fails before any work is done if the file can't be read. */
  void requireReadable() {
    try {
      if (!isStandard()) {
        path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
    if (!isStandard() && Files.isDirectory(path)) {
      throw new Failure("can't read " + path + ": it is a folder");
    }
  }

  Reader open(Consumer<String> notes) throws IOException {
    // A channel's stream would try to seek, which fails on a named pipe.
    InputStream bytes = isStandard() ? standardInput : new FileInputStream(path.toFile());
    String guess = name() + " is not UTF-8, and is read as Latin-1; --encoding changes that";
    return TextInput.open(bytes, encoding, () -> notes.accept(guess));
  }

  /** Returns {@code games.pgn:41: message}. */
  String at(long line, @Nullable String message) {
    return name() + ":" + line + ": " + message;
  }

  Failure unreadable(IOException cause) {
    return new Failure("can't read " + name(), cause);
  }

  boolean canBeReadTwice() {
    return !isStandard() && Files.isRegularFile(path);
  }

  /** Returns the file behind it, where the system has a name for standard input. */
  Path file() {
    return isStandard() ? Path.of("/dev/stdin") : path;
  }

  private boolean isStandard() {
    return path.toString().equals("-");
  }
}
