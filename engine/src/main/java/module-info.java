/** A Three-Check chess engine. Add the module {@code jdk.incubator.vector} for full speed. */
@org.jspecify.annotations.NullMarked
module org.thrice {
  requires static jdk.incubator.vector;
  requires static transitive org.jspecify;
  requires static info.picocli;

  exports org.thrice;

  opens org.thrice.cli to
      info.picocli;
}
