package org.thrice.io;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole or not at all. Its bytes go to a {@link Draft}, which takes its name on
 * {@link #publish}. A device, a pipe or a descriptor can't be replaced, and is written directly.
 */
public final class WholeFile implements Closeable {
  private static final Pattern DESCRIPTOR = Pattern.compile("/(?:dev|proc/[^/]+)/fd/\\d+");

  private final OutputStream out;
  private final @Nullable Draft draft;

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile(OutputStream out, @Nullable Draft draft) {
    this.out = out;
    this.draft = draft;
  }

  /** Fails now, before any work is done, if the file can't be written. */
  public static WholeFile open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "it is a folder");
    }
    if (isSame(file, "/dev/stdout")) {
      return new WholeFile(new Inherited(FileDescriptor.out), null);
    }
    if (isSame(file, "/dev/stderr")) {
      return new WholeFile(new Inherited(FileDescriptor.err), null);
    }
    if (DESCRIPTOR.matcher(file.toString()).matches()
        || (Files.exists(file) && !Files.isRegularFile(file))) {
      return new WholeFile(Files.newOutputStream(file, StandardOpenOption.APPEND), null);
    }
    Draft draft = Draft.start(Files.exists(file) ? file.toRealPath() : file);
    return new WholeFile(draft.out(), draft);
  }

  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, out -> out.write(bytes));
  }

  public static void write(Path file, Content content) throws IOException {
    try (WholeFile whole = open(file)) {
      OutputStream buffered = new BufferedOutputStream(whole.out);
      content.writeTo(buffered);
      buffered.flush();
      whole.sync();
      whole.publish();
    }
  }

  /** Tells whether writing one file would overwrite the other. */
  public static boolean collide(Path first, Path second) {
    try {
      return (Files.exists(first) && Files.exists(second))
          ? (Files.isRegularFile(first) && Files.isSameFile(first, second))
          : located(first).equals(located(second));
    } catch (IOException e) {
      // Opening it will name the cause.
      return false;
    }
  }

  /** Adds text, in UTF-8. */
  public void append(String text) throws IOException {
    append(text.getBytes(StandardCharsets.UTF_8));
  }

  public void append(byte[] bytes) throws IOException {
    out.write(bytes);
  }

  /** Tells whether {@link #publish} would take away an earlier file. */
  public boolean replacesEarlierFile() {
    return draft != null && draft.replacesEarlierFile();
  }

  /** Makes sure that all is on the disk, which is when some systems find that it is full. */
  public void sync() throws IOException {
    if (draft != null) {
      draft.sync();
    }
  }

  /** Gives the file its name, after {@link #sync}. */
  public void publish() throws IOException {
    if (draft != null) {
      draft.publish();
    }
  }

  /** Drops a draft that was not published. */
  @Override
  public void close() throws IOException {
    (draft == null ? out : draft).close();
  }

  private static boolean isSame(Path file, String device) {
    try {
      return Files.exists(file) && Files.isSameFile(file, Path.of(device));
    } catch (IOException noSuchDevice) {
      return false;
    }
  }

  private static Path located(Path file) throws IOException {
    Path absolute = file.toAbsolutePath();
    Path folder = absolute.getParent();
    return folder == null ? absolute : folder.toRealPath().resolve(absolute.getFileName());
  }

  /** Opened again by name, a redirected stream would overwrite what the process prints to it. */
  private static final class Inherited extends FileOutputStream {
    Inherited(FileDescriptor descriptor) {
      super(descriptor);
    }

    /** The stream belongs to the whole process. */
    @Override
    public void close() {}
  }
}
