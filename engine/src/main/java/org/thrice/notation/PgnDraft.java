package org.thrice.notation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.thrice.notation.PgnGame.Ply;
import org.thrice.notation.PgnGame.Sequence;
import org.thrice.notation.PgnToken.Kind;

/** A game while its tokens arrive. After a fault it keeps nothing more, but still finds its end. */
final class PgnDraft {
  private static final int MAX_TAGS = 500;
  private static final int MAX_PLIES = 3_000;
  private static final int MAX_DEPTH = 100;
  private static final int MAX_TOKENS = 100_000;
  private static final int MAX_CHARACTERS = 2_000_000;

  private final long firstLine;
  private final Map<String, String> tags = new LinkedHashMap<>();
  private final OpenSequence mainLine = new OpenSequence(0);
  private final Deque<OpenSequence> variations = new ArrayDeque<>();
  private @Nullable String result;
  private @Nullable InputFault fault;
  private boolean inMoves;
  private long tokens;
  private long characters;

  PgnDraft(long firstLine) {
    this.firstLine = firstLine;
  }

  /** Tells whether there is nothing but comments so far. */
  boolean isEmpty() {
    return tags.isEmpty() && !inMoves && fault == null;
  }

  boolean hasResult() {
    return result != null;
  }

  /** Tells whether a token belongs to the next game, although this one has no result. */
  boolean isEndedBy(PgnToken token) {
    return switch (token.kind()) {
      case END -> true;
      case TAG -> inMoves || startsOtherTags(token);
      case MOVE_NUMBER ->
          inMoves && variations.isEmpty() && token.afterBlankLine() && token.text().equals("1.");
      default -> false;
    };
  }

  void add(PgnToken token) {
    inMoves |= token.kind() == Kind.MOVE || token.kind() == Kind.RESULT;
    characters += token.text().length() + token.value().length();
    require(++tokens <= MAX_TOKENS, token, MAX_TOKENS, "moves, numbers and annotations");
    require(characters <= MAX_CHARACTERS, token, MAX_CHARACTERS, "characters");
    if (token.kind() == Kind.RESULT && variations.isEmpty()) {
      result = token.text();
    } else if (fault == null) {
      keep(token);
      require(tags.size() <= MAX_TAGS, token, MAX_TAGS, "tags");
      require(mainLine.plies.size() <= MAX_PLIES, token, MAX_PLIES, "half-moves");
      require(variations.size() <= MAX_DEPTH, token, MAX_DEPTH, "variations inside each other");
    }
  }

  PgnGame finish() throws InputFault {
    if (fault != null) {
      throw fault;
    }
    if (!variations.isEmpty()) {
      throw new InputFault(variations.getLast().line, "a variation is opened and never closed");
    }
    String tagged = MoveWords.result(MoveWords.plain(tags.getOrDefault("Result", ""))).orElse("*");
    boolean stated = result != null && !result.equals("*");
    return new PgnGame(firstLine, tags, mainLine.close(), stated ? String.valueOf(result) : tagged);
  }

  /** Blank lines occur among a game's tags too, so only a repeated or an opening tag tells. */
  private boolean startsOtherTags(PgnToken tag) {
    return (tag.afterBlankLine() && tags.containsKey(tag.text()))
        || (tag.text().equals("Event")
            && (fault != null || (tag.afterBlankLine() && tags.containsKey("Result"))));
  }

  private void keep(PgnToken token) {
    switch (token.kind()) {
      case TAG -> tags.put(token.text(), token.value());
      case MOVE -> current().plies.add(new OpenPly(token));
      case GLYPH -> current().addGlyph(Integer.parseInt(token.text()));
      case COMMENT -> current().addComment(token.text());
      case OPEN -> openVariation(token);
      case CLOSE -> closeVariation(token);
      case FAULT -> refuse(token, token.text());
      default -> {}
    }
  }

  private void openVariation(PgnToken token) {
    if (current().plies.isEmpty()) {
      refuse(token, "a variation is opened before any move");
    } else {
      variations.addLast(new OpenSequence(token.line()));
    }
  }

  private void closeVariation(PgnToken token) {
    if (variations.isEmpty()) {
      refuse(token, "there is a ) but no variation to close");
    } else {
      Sequence closed = variations.removeLast().close();
      current().last().variations.add(closed);
    }
  }

  private OpenSequence current() {
    return variations.isEmpty() ? mainLine : variations.getLast();
  }

  private void require(boolean withinLimit, PgnToken token, int limit, String things) {
    if (!withinLimit && fault == null) {
      refuse(token, "the game has more than " + limit + " " + things);
    }
  }

  private void refuse(PgnToken token, String cause) {
    fault = new InputFault(token.line(), cause);
    variations.clear();
  }

  private static final class OpenSequence {
    final long line;
    final List<String> comments = new ArrayList<>();
    final List<OpenPly> plies = new ArrayList<>();

    OpenSequence(long line) {
      this.line = line;
    }

    OpenPly last() {
      return plies.get(plies.size() - 1);
    }

    void addGlyph(int glyph) {
      if (!plies.isEmpty()) {
        last().glyphs.add(glyph);
      }
    }

    void addComment(String comment) {
      if (!comment.isEmpty()) {
        (plies.isEmpty() ? comments : last().comments).add(comment);
      }
    }

    Sequence close() {
      return new Sequence(comments, plies.stream().map(OpenPly::close).toList());
    }
  }

  private static final class OpenPly {
    final PgnToken move;
    final List<Integer> glyphs = new ArrayList<>();
    final List<String> comments = new ArrayList<>();
    final List<Sequence> variations = new ArrayList<>();

    OpenPly(PgnToken move) {
      this.move = move;
    }

    Ply close() {
      return new Ply(move.text(), move.line(), glyphs, comments, variations);
    }
  }
}
