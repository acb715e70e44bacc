package org.thrice.cli;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.thrice.Position;
import org.thrice.cli.terminal.Streams;
import org.thrice.explore.MoveTree;
import org.thrice.game.BadRecordException;
import org.thrice.game.Game;
import org.thrice.game.PgnReader;
import org.thrice.io.Printable;
import org.thrice.report.Wording;
import org.thrice.report.text.ExploreText;

/** Puts on the analysis board what the user names or pastes: a position, or a game in PGN. */
record ExploreLoader(Streams streams, PositionOptions start, EncodingOption encoding) {
  /** Tags, comments and variations are what PGN has beyond a list of moves. */
  private static final Pattern PGN_TEXT = Pattern.compile("^\\[|\\d.*\\s[{(]");

  private static final Pattern NUMBERED = Pattern.compile("(.+)\\s([1-9]\\d{0,8})");

  /** Tells whether a text is PGN, or the name of a file that should be. */
  static boolean isPgn(String text) {
    return isFile(text) || PGN_TEXT.matcher(text).find();
  }

  /** Returns a board with the moves that led to a position, and stands after them. */
  static MoveTree endingIn(Position position) {
    MoveTree tree = new MoveTree(Game.leadingTo(position));
    tree.forward(Integer.MAX_VALUE);
    return tree;
  }

  /** Reads a name as a shell would, since people type it so. */
  static Path path(String typed) {
    try {
      return Path.of(expanded(typed));
    } catch (InvalidPathException e) {
      throw new Failure(Printable.quote(typed) + " can't be the name of a file");
    }
  }

  /** Takes a FEN, moves, PGN, or a file's name and perhaps a game's number. */
  MoveTree load(String text) {
    Matcher numbered = NUMBERED.matcher(text);
    if (numbered.matches() && isFile(numbered.group(1).strip())) {
      return game(numbered.group(1).strip(), Integer.parseInt(numbered.group(2)));
    }
    return isPgn(text) ? game(text, 1) : endingIn(start.typed(text, streams));
  }

  /** Returns a board that stands at the start of a game. */
  MoveTree game(String fileOrPgn, int number) {
    String name = isFile(fileOrPgn) ? fileOrPgn : "the PGN";
    ObjLongConsumer<String> notes = (note, line) -> streams.note(name + ":" + line + ": " + note);
    try (PgnReader reader =
        new PgnReader(open(fileOrPgn), start.rules.variant, start.rules.chess960, notes)) {
      int before = 0;
      while (before < number - 1 && reader.skip()) {
        before++;
      }
      String tooFew = name + " has " + Wording.count(before, "game") + " in PGN";
      Game game = reader.next().orElseThrow(() -> new Failure(tooFew));
      streams.print("Game " + number + ": " + ExploreText.title(game) + "\n");
      return new MoveTree(game);
    } catch (BadRecordException e) {
      throw new Failure(name + ":" + e.line() + ": " + e.getMessage());
    } catch (IOException e) {
      throw new Failure("can't read " + name, e);
    }
  }

  private Reader open(String fileOrPgn) throws IOException {
    return isFile(fileOrPgn)
        ? encoding.input(path(fileOrPgn), streams).open(streams::note)
        : new StringReader(fileOrPgn);
  }

  private static boolean isFile(String text) {
    String name = expanded(text);
    return PositionSource.isPgnName(name) || new File(name).isFile();
  }

  private static String expanded(String typed) {
    String name = typed.replaceFirst("^([\"'])(.*)\\1$", "$2");
    return name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name;
  }
}
