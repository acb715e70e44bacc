package org.thrice.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text. Compression and encoding are told from the content, not from a name. */
public final class TextInput {
  private static final Set<String> UNPACKED =
      Set.of(
          CompressorStreamFactory.GZIP,
          CompressorStreamFactory.ZSTANDARD,
          CompressorStreamFactory.BZIP2);

  /** The first bytes of zip, xz and 7z files. */
  private static final String OTHER_ARCHIVES = "504b0304|fd377a58|377abcaf";

  private TextInput() {}

  /**
   * Takes over a stream, which is closed even if it can't be read.
   *
   * @param encoding for text without a byte order mark; by default Unicode or Latin-1
   * @param onLatin1 is run at the first byte that is taken for Latin-1, since that is a guess
   */
  public static Reader open(InputStream bytes, @Nullable Charset encoding, Runnable onLatin1)
      throws IOException {
    try {
      return decode(unpack(new BufferedInputStream(bytes)), encoding, onLatin1);
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }

  private static InputStream unpack(BufferedInputStream in) throws IOException {
    if (firstBytes(in).matches(OTHER_ARCHIVES)) {
      throw new IOException(
          "of compressed files only gzip, zstd and bzip2 are read; unpack it first");
    }
    try {
      return new CompressorStreamFactory(true).createCompressorInputStream(in, UNPACKED);
    } catch (CompressorException e) {
      // A damaged header is given as the cause; without one, the stream is not compressed.
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      return in;
    } catch (LinkageError e) {
      throw new IOException("the zstd library doesn't load here; unpack the file first", e);
    }
  }

  /**
   * Users have files in UTF-16 without a mark, and in UTF-8 mixed with Latin-1. No library call
   * reads either, so those two are told apart here.
   */
  private static Reader decode(InputStream bytes, @Nullable Charset encoding, Runnable onLatin1)
      throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    BufferedInputStream in = new BufferedInputStream(marked);
    // Latin-1 files are often joined to one that starts with the mark of UTF-8.
    if (marked.hasBOM() && (encoding != null || !marked.hasBOM(ByteOrderMark.UTF_8))) {
      return new InputStreamReader(in, Charset.forName(marked.getBOMCharsetName()));
    }
    if (encoding != null) {
      return new InputStreamReader(in, encoding.newDecoder());
    }
    String first = firstBytes(in);
    if (first.matches("..00..00|00..00..")) {
      return new InputStreamReader(
          in, first.startsWith("00") ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
    }
    return new Utf8OrLatin1(in, onLatin1);
  }

  /** Returns the next four bytes in hexadecimal, and leaves them to be read. */
  private static String firstBytes(BufferedInputStream in) throws IOException {
    in.mark(Integer.BYTES);
    byte[] first = in.readNBytes(Integer.BYTES);
    in.reset();
    return HexFormat.of().formatHex(first);
  }
}
