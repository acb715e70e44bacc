package org.thrice.uci;

/** A {@code setoption} command, with its value in the one normal spelling. */
record OptionCommand(Option option, String value) {
  static OptionCommand parse(Tokenizer tokens) {
    if (!tokens.next().equalsIgnoreCase("name")) {
      throw new BadCommand("expected 'setoption name NAME value VALUE'");
    }
    Option option = Option.named(String.join(" ", tokens.until("value")));
    return new OptionCommand(option, option.normalise(tokens.rest()));
  }
}
