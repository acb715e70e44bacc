package org.thrice.outside;

import org.junit.jupiter.api.AfterEach;
import org.thrice.Position;

/** Gives each test a new engine to talk to, in this JVM. */
abstract class Conversation {
  static final String WON = "4k3/8/8/8/8/8/8/3QK3 w - - 1+3 0 1";
  static final String OVER = "3Qk3/8/8/8/8/8/8/4K3 b - - 0+3 1 1";
  static final String FORCED = "7k/8/8/8/8/8/6q1/7K w - - 3+2 0 1";
  static final String CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3+3 0 1";

  final UciClient engine = UciClient.inProcess();

  @AfterEach
  void hangUp() {
    engine.close();
  }

  /** Searches a Three-Check position, and checks the answer's form and legality. */
  Answer search(String fen, String go) {
    return engine.search("position fen " + fen, go).assertSoundFor(Position.fromFen(fen));
  }

  Answer searchStart(String go) {
    return search(Position.start().fen(), go);
  }
}
