package org.thrice.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The templates, styles and scripts that a page is made of. */
final class Assets {
  /** Each comes after those that it imports. */
  private static final List<String> MODULES =
      List.of(
          "dom",
          "address",
          "tree",
          "board",
          "graph",
          "moves",
          "verdict",
          "practice",
          "library",
          "overview",
          "game",
          "main");

  private Assets() {}

  static String text(String name) {
    try {
      return IOUtils.toString(Assets.class.getResource(name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Template template(String name) {
    return Mustache.compiler().emptyStringIsFalse(true).compile(text(name));
  }

  /** Joins the modules into one, in which they need no imports. */
  static String script() {
    return MODULES.stream()
        .map(module -> text("script/" + module + ".js").replaceAll("(?m)^import [^;]*;\\R", ""))
        .collect(joining("\n"));
  }

  /** Returns the hash by which the page's policy knows its script. */
  static String sha256(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(hash);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
