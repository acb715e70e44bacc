package org.thrice.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextInputTest {
  private static final String FIRST = "[White \"Müller\"]\n";
  private static final String REST = "\n1. e4 ; café";
  private static final String TEXT = FIRST + REST;

  static Stream<byte[]> forms() throws IOException {
    byte[] skippableFrame = HexFormat.of().parseHex("502a4d180400000001020304");
    return Stream.of(
        TEXT.getBytes(UTF_8),
        ("\uFEFF" + TEXT.replace("\n", "\r\n")).getBytes(UTF_8),
        TEXT.replace('\n', '\r').getBytes(UTF_8),
        TEXT.getBytes(ISO_8859_1),
        join(FIRST.getBytes(ISO_8859_1), REST.getBytes(UTF_8)),
        TEXT.getBytes(UTF_16),
        TEXT.getBytes(UTF_16BE),
        TEXT.getBytes(UTF_16LE),
        ("\uFEFF" + TEXT).getBytes(UTF_16LE),
        ("\uFEFF" + TEXT).getBytes(Charset.forName("UTF-32LE")),
        gzip(TEXT.getBytes(UTF_16)),
        bzip2(TEXT.getBytes(UTF_8)),
        join(gzip(FIRST.getBytes(UTF_8)), gzip(REST.getBytes(UTF_8))),
        Zstd.compress(TEXT.getBytes(UTF_8)),
        join(skippableFrame, Zstd.compress(TEXT.getBytes(UTF_8))));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("forms")
  void everyEncodingAndCompressionGivesTheSameLines(byte[] bytes) throws IOException {
    assertThat(read(bytes)).isEqualTo(TEXT.lines().toList());
  }

  @Test
  void aCompressedFileThatIsCutAnywhereIsNotTakenForAWholeOne() throws IOException {
    byte[] text = TEXT.getBytes(UTF_8);
    for (byte[] frame : List.of(gzip(text), Zstd.compress(text), bzip2(text))) {
      for (int kept = 1; kept < frame.length; kept++) {
        byte[] cut = join(frame, Arrays.copyOf(frame, kept));
        assertThatIOException().as("%d bytes", kept).isThrownBy(() -> read(cut));
      }
      assertThatIOException()
          .isThrownBy(() -> read(Arrays.copyOf(frame, frame.length - 5)))
          .extracting(FileFaults::reason)
          .isEqualTo("the compressed data is cut short");
    }
  }

  @Test
  void whatIsNotTextIsNamed() {
    assertThatIOException()
        .isThrownBy(() -> read("PK\3\4...".getBytes(UTF_8)))
        .withMessageContaining("only gzip, zstd and bzip2");
    assertThatIOException()
        .isThrownBy(() -> read("\177ELF\2\1\1\0".getBytes(UTF_8)))
        .withMessageContaining("not a text file");
  }

  private static List<String> read(byte[] bytes) throws IOException {
    List<String> all = new ArrayList<>();
    try (Lines lines = new Lines(TextInput.open(new ByteArrayInputStream(bytes), null, () -> {}))) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        all.add(line);
      }
    }
    return all;
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  private static byte[] bzip2(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  private static byte[] join(byte[] first, byte[] second) {
    byte[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}
