/** A Three-Check chess engine. Add the module {@code jdk.incubator.vector} for full speed. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic")
module org.thrice {
  requires static jdk.incubator.vector;
  requires static transitive org.jspecify;
  requires static info.picocli;

  // Only the commands use these, and they run from the jar that has them all inside.
  requires static com.google.gson;
  requires static com.samskivert.jmustache;
  requires static java.sql;
  requires static jdk.management;
  requires static me.tongfei.progressbar;
  requires static org.apache.commons.compress;
  requires static org.apache.commons.io;
  requires static org.jline.reader;
  requires static org.jline.terminal;
  requires static org.xerial.sqlitejdbc;

  exports org.thrice;
  exports org.thrice.game;

  opens org.thrice.cli to
      info.picocli;
  opens org.thrice.report to
      com.google.gson,
      com.samskivert.jmustache;
  opens org.thrice.report.html to
      com.google.gson,
      com.samskivert.jmustache;
  opens org.thrice.review.player to
      com.samskivert.jmustache;
  opens org.thrice.report.json to
      com.google.gson;
}
