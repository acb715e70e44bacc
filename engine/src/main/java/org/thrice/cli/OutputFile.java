package org.thrice.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears whole or not at all. Its text goes to a draft beside it, which takes its name
 * on {@link #publish}. A device or a pipe can't be replaced, and is written directly.
 */
final class OutputFile implements AutoCloseable {
  private final Path name;
  private final Path target;
  private final Path draft;
  private final OutputStream out;

  /** Fails now, before any work is done, if the file can't be written. */
  OutputFile(Path name) {
    this.name = name;
    try {
      if (Files.isDirectory(name)) {
        throw new FileSystemException(name.toString(), null, "it is a folder");
      }
      boolean direct = Files.exists(name) && !Files.isRegularFile(name);
      target = Files.isRegularFile(name) ? name.toRealPath() : name;
      draft = direct ? target : startDraft(target);
      out = Files.newOutputStream(draft, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** Tells whether writing one file would overwrite the other. */
  static boolean collide(Path first, Path second) {
    try {
      return (Files.exists(first) && Files.exists(second))
          ? (Files.isRegularFile(first) && Files.isSameFile(first, second))
          : located(first).equals(located(second));
    } catch (IOException e) {
      // Opening it will name the cause.
      return false;
    }
  }

  void write(String text) {
    try {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** Makes sure that all text is on the disk, which is when some systems find that it is full. */
  void finish() {
    try {
      out.close();
      if (isDrafted()) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
          channel.force(false);
        }
      }
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** Gives a finished file its name. */
  void publish() {
    try {
      if (isDrafted()) {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** Drops a draft that was not published. */
  @Override
  public void close() {
    try (out) {
      if (isDrafted()) {
        Files.deleteIfExists(draft);
      }
    } catch (IOException ignored) {
      // A failure is already on its way, and deleting is tried again at exit.
    }
  }

  private boolean isDrafted() {
    return !draft.equals(target);
  }

  private static Path startDraft(Path target) throws IOException {
    boolean replacing = Files.exists(target);
    if (replacing && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = Files.createFile(target.resolveSibling(".thrice-" + unique + ".partial"));
    draft.toFile().deleteOnExit();
    if (replacing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    }
    return draft;
  }

  private static Path located(Path file) throws IOException {
    Path absolute = file.toAbsolutePath();
    Path folder = absolute.getParent();
    return folder == null ? absolute : folder.toRealPath().resolve(absolute.getFileName());
  }

  private static Failure unwritable(Path name, IOException cause) {
    return new Failure("can't write " + name, cause);
  }
}
