package org.thrice.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.thrice.cli.terminal.Streams;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flag of every command that reads a file. */
public final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = EncodingName.class,
      description = "Of the input, such as windows-1251. By default Unicode or Latin-1.")
  @Nullable Charset encoding;

  /** Returns the encoding that the user named, if any. */
  public @Nullable Charset named() {
    return encoding;
  }

  /** Fails before any work is done if the file can't be read. */
  Input input(Path path, Streams streams) {
    Input input = new Input(path, encoding, streams.in());
    input.requireReadable();
    return input;
  }

  static final class EncodingName implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "'" + name + "' is not an encoding, like UTF-8 or windows-1251");
      }
    }
  }
}
