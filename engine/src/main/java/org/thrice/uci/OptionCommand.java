package org.thrice.uci;

/** A {@code setoption} command, with its value in the one normal spelling. */
record OptionCommand(Option option, String value) {
  static OptionCommand parse(Words words) {
    if (!words.next().equalsIgnoreCase("name")) {
      throw new BadCommand("expected 'setoption name NAME value VALUE'");
    }
    Option option = Option.named(String.join(" ", words.until("value")));
    return new OptionCommand(option, option.normalise(words.rest()));
  }
}
