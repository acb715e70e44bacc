package org.thrice.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden file that takes another's name when it is complete. Its writer holds a lock on it, so a
 * draft without one was left by a killed process, and the next writer in that folder removes it.
 */
final class Draft implements Closeable {
  private static final String PREFIX = ".thrice-";
  private static final String SUFFIX = ".partial";

  /** Merely trying a lock of this process's own would release it, so its drafts are marked. */
  private static final String OWN_PREFIX = PREFIX + randomName() + "-";

  private final Path target;
  private final Path path;
  private final FileChannel channel;

  private Draft(Path target) throws IOException {
    this.target = target;
    path = target.resolveSibling(OWN_PREFIX + randomName() + SUFFIX);
    channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    path.toFile().deleteOnExit();
  }

  static Draft start(Path target) throws IOException {
    boolean replacing = Files.exists(target);
    if (replacing && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    removeAbandoned(target.toAbsolutePath().resolveSibling("."));
    Draft draft = new Draft(target);
    while (!draft.claim()) {
      draft.close();
      draft = new Draft(target);
    }
    if (replacing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(draft.path, Files.getPosixFilePermissions(target));
    }
    return draft;
  }

  OutputStream out() {
    return Channels.newOutputStream(channel);
  }

  boolean replacesEarlierFile() {
    return target.toFile().length() > 0;
  }

  void sync() throws IOException {
    channel.force(false);
  }

  void publish() throws IOException {
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(path);
    }
  }

  /** Returns false if another process removed the new draft before it could be locked. */
  private boolean claim() {
    try {
      channel.lock();
    } catch (IOException ignored) {
      // Where there are no locks, nobody can take the draft for an abandoned one.
    }
    return Files.exists(path);
  }

  private static void removeAbandoned(Path folder) {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
      for (Path draft : drafts) {
        if (!draft.getFileName().toString().startsWith(OWN_PREFIX) && Files.isRegularFile(draft)) {
          removeUnlessLocked(draft);
        }
      }
    } catch (IOException | DirectoryIteratorException ignored) {
      // A folder may be writable without being readable.
    }
  }

  private static void removeUnlessLocked(Path draft) {
    try (FileChannel other = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      if (other.tryLock() != null) {
        Files.delete(draft);
      }
    } catch (IOException | OverlappingFileLockException ignored) {
      // It is another user's, or somebody else is removing it.
    }
  }

  private static String randomName() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}
