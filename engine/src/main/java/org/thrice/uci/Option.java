package org.thrice.uci;

import static org.thrice.io.Printable.quote;

import org.thrice.Engine;
import org.thrice.Variant;

/** The UCI options, in the order in which they are declared. */
enum Option {
  VARIANT("UCI_Variant", Type.VARIANT, "3check"),
  CHESS960("UCI_Chess960", Type.CHECK, "false"),
  THREADS("Threads", 1, 1, Engine.MAX_THREADS),
  HASH("Hash", 16, 1, 1 << 25),
  CLEAR_HASH("Clear Hash", Type.BUTTON, ""),
  PONDER("Ponder", Type.CHECK, "false"),
  MULTI_PV("MultiPV", 1, 1, 500),
  MOVE_OVERHEAD("Move Overhead", 20, 0, 10_000),
  ANALYSE_MODE("UCI_AnalyseMode", Type.CHECK, "false"),
  SHOW_WDL("UCI_ShowWDL", Type.CHECK, "false"),
  SKILL_LEVEL("Skill Level", Engine.MAX_SKILL_LEVEL, 0, Engine.MAX_SKILL_LEVEL),
  LIMIT_STRENGTH("UCI_LimitStrength", Type.CHECK, "false"),
  ELO("UCI_Elo", 1500, Engine.MIN_ELO, Engine.MAX_ELO),
  OPENING_VARIETY("Opening Variety", Type.CHECK, "false"),
  OWN_BOOK("OwnBook", Type.CHECK, "false"),
  BOOK_FILE("BookFile", Type.STRING, ""),
  BOOK_VARIETY("BookVariety", 0, 0, 500),
  USE_NNUE("Use NNUE", Type.CHECK, "true"),
  EVAL_FILE("EvalFile", Type.STRING, ""),
  SYZYGY_PATH("SyzygyPath", Type.STRING, ""),
  DEBUG_LOG_FILE("Debug Log File", Type.STRING, "");

  private static final String EMPTY = "<empty>";

  private enum Type {
    VARIANT,
    CHECK,
    SPIN,
    BUTTON,
    STRING
  }

  final String defaultValue;
  private final String label;
  private final Type type;
  private final int min;
  private final int max;

  Option(String label, Type type, String defaultValue) {
    this(label, type, defaultValue, 0, 0);
  }

  Option(String label, int defaultValue, int min, int max) {
    this(label, Type.SPIN, Integer.toString(defaultValue), min, max);
  }

  Option(String label, Type type, String defaultValue, int min, int max) {
    this.label = label;
    this.type = type;
    this.defaultValue = defaultValue;
    this.min = min;
    this.max = max;
  }

  static Option named(String name) {
    for (Option option : values()) {
      if (option.label.equalsIgnoreCase(name)) {
        return option;
      }
    }
    throw new BadCommand("unknown option " + quote(name));
  }

  String declaration() {
    String details =
        switch (type) {
          case VARIANT ->
              "combo default " + defaultValue + " var 3check var 5check var chess var standard";
          case CHECK -> "check default " + defaultValue;
          case SPIN -> "spin default " + defaultValue + " min " + min + " max " + max;
          case BUTTON -> "button";
          case STRING -> "string default " + EMPTY;
        };
    return "option name " + label + " type " + details;
  }

  /** Returns a client's value in its one normal spelling, or refuses it. */
  String normalise(String value) {
    return switch (type) {
      case VARIANT ->
          Variant.named(value).orElseThrow(() -> refusal("3check, 5check or chess", value)).id();
      case CHECK -> {
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
          throw refusal("true or false", value);
        }
        yield Boolean.valueOf(value).toString();
      }
      case SPIN -> Integer.toString(Tokenizer.numberInRange(value, label, min, max));
      case BUTTON, STRING -> value.equals(EMPTY) ? "" : value;
    };
  }

  private BadCommand refusal(String expected, String value) {
    return new BadCommand(label + " must be " + expected + ", not " + quote(value));
  }
}
