package org.thrice.notation;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;

/** Turns bytes into text. Compression and encoding are told from the content, not from a name. */
final class TextInput {
  private static final int SIGNATURE_BYTES = 4;

  private TextInput() {}

  static Reader open(InputStream bytes) throws IOException {
    return decode(new BufferedInputStream(unpack(new BufferedInputStream(bytes))));
  }

  private static InputStream unpack(BufferedInputStream in) throws IOException {
    String signature = signature(in);
    if (signature.startsWith("1f8b")) {
      return new GZIPInputStream(new NeverIdle(in));
    }
    // Lichess's databases start with a skippable frame.
    if (signature.matches("28b52ffd|5.2a4d18")) {
      return unpackZstd(in);
    }
    if (signature.matches("504b0304|425a683.|fd377a58|377abcaf")) {
      throw new IOException("of compressed files only gzip and zstd are read; unpack it first");
    }
    return in;
  }

  private static InputStream unpackZstd(InputStream in) throws IOException {
    try {
      return Zstd.open(in);
    } catch (LinkageError e) {
      throw new IOException("the zstd library doesn't load here; unpack the file first", e);
    }
  }

  private static Reader decode(BufferedInputStream in) throws IOException {
    String signature = signature(in);
    if (signature.matches("fffe0000|0000feff")) {
      return new BufferedReader(new InputStreamReader(in, Charset.forName("UTF-32")));
    }
    if (signature.matches("fffe.*|..00..00")) {
      return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_16LE));
    }
    if (signature.matches("feff.*|00..00..")) {
      return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_16BE));
    }
    return new Utf8OrLatin1(in);
  }

  private static String signature(BufferedInputStream in) throws IOException {
    in.mark(SIGNATURE_BYTES);
    byte[] first = in.readNBytes(SIGNATURE_BYTES);
    in.reset();
    return HexFormat.of().formatHex(first);
  }

  /** A class of its own, so that other input is read even where the library is missing. */
  private static final class Zstd {
    static InputStream open(InputStream in) throws IOException {
      return new ZstdInputStreamNoFinalizer(in);
    }
  }

  /** Without this, gzip takes a pause in a pipe between two of its members for the end. */
  private static final class NeverIdle extends BufferedInputStream {
    NeverIdle(InputStream in) {
      super(in);
    }

    @Override
    public synchronized int available() {
      return 1;
    }
  }
}
