package org.thrice.cli;

import picocli.CommandLine.Command;

/** {@code thrice book}, which only gathers its subcommands. */
@Command(
    name = "book",
    description = "Shows, grows and exports opening theory for Three-Check.",
    footer = {
      "%nExamples:",
      "  thrice book show e4 e6",
      "  thrice book export --polyglot thrice.bin",
      "  thrice book grow --book mine.db --positions 500 \"1. e4 c5\""
    },
    subcommands = {
      BookShowCommand.class,
      BookExportCommand.class,
      BookGrowCommand.class,
      BookMergeCommand.class,
      BookCheckCommand.class,
      BookCoverageCommand.class,
      BookTheoryCommand.class
    })
final class BookCommand {}
