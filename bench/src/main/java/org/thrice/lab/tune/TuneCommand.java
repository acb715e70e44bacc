package org.thrice.lab.tune;

import picocli.CommandLine.Command;

/** {@code lab tune}, which only gathers its kinds. */
@Command(
    name = "tune",
    description =
        "Tunes the handcrafted weights, the search parameters, the policy or the win model.",
    subcommands = {
      WeightsCommand.class,
      SearchCommand.class,
      PolicyCommand.class,
      WinModelCommand.class
    })
public final class TuneCommand {}
