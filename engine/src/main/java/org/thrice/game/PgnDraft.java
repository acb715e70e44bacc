package org.thrice.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.thrice.notation.MoveWords;
import org.thrice.notation.Nags;
import org.thrice.notation.PgnToken;
import org.thrice.notation.PgnToken.Kind;

/**
 * The tokens of one game while they arrive. It holds them to the limits and pairs their brackets.
 * After a fault it keeps nothing more, but still finds the game's end.
 */
final class PgnDraft {
  private static final int MAX_TAGS = 500;
  private static final int MAX_PLIES = 3_000;
  private static final int MAX_DEPTH = 100;
  private static final int MAX_TOKENS = 100_000;
  private static final int MAX_CHARACTERS = 2_000_000;

  /** The result of a double forfeit, which is also a way to write castling. */
  private static final String DOUBLE_FORFEIT = "0-0";

  /** The results of a single forfeit that are also signs of assessment. */
  private static final Map<String, String> FORFEITS =
      Map.of("+/-", "1-0", "+-", "1-0", "-/+", "0-1", "-+", "0-1");

  final long firstLine;
  final Map<String, String> tags = new LinkedHashMap<>();

  private final List<PgnToken> movetext = new ArrayList<>();
  private final Deque<PgnToken> openVariations = new ArrayDeque<>();
  private @Nullable String result;
  private @Nullable BadRecordException fault;
  private boolean inMoves;
  private boolean lineHasMove;
  private int plies;
  private long tokens;
  private long characters;

  PgnDraft(long firstLine) {
    this.firstLine = firstLine;
  }

  /** Tells whether there is nothing but comments so far. */
  boolean isEmpty() {
    return tags.isEmpty() && !inMoves && fault == null;
  }

  /** Tells whether the result that ends the moves has come. */
  boolean isTerminated() {
    return result != null;
  }

  /** Tells whether the text so far could not be a whole game, even one without a result. */
  boolean isFragment() {
    return !inMoves || fault != null || !openVariations.isEmpty();
  }

  /** Tells whether a token belongs to the next game, although this one has no result. */
  boolean isEndedBy(PgnToken token) {
    return switch (token.kind()) {
      case END -> true;
      case TAG -> inMoves || startsOtherTags(token);
      case MOVE_NUMBER ->
          inMoves
              && openVariations.isEmpty()
              && token.afterBlankLine()
              && token.text().equals("1.");
      default -> false;
    };
  }

  void add(PgnToken token) {
    inMoves |= token.kind() == Kind.MOVE || token.kind() == Kind.RESULT;
    characters += token.text().length() + token.value().length();
    require(++tokens <= MAX_TOKENS, token, MAX_TOKENS, "moves, numbers and annotations");
    require(characters <= MAX_CHARACTERS, token, MAX_CHARACTERS, "characters");
    if (token.kind() == Kind.RESULT && openVariations.isEmpty()) {
      result = token.text();
    } else if (fault == null) {
      keep(token);
      require(tags.size() <= MAX_TAGS, token, MAX_TAGS, "tags");
      require(plies <= MAX_PLIES, token, MAX_PLIES, "half-moves");
      require(openVariations.size() <= MAX_DEPTH, token, MAX_DEPTH, "variations inside each other");
    }
  }

  /**
   * A forfeit can be told from castling or from a sign of assessment only now, by being last and by
   * the Result tag.
   */
  void finish() {
    String tag = resultTag();
    if (tag.equals(DOUBLE_FORFEIT) || FORFEITS.containsKey(tag)) {
      OptionalInt last = trailing(Nags.of(tag).map(String::valueOf).orElse(tag));
      if (last.isPresent()) {
        movetext.remove(last.getAsInt());
        result = "*";
      }
    }
  }

  /** Tells whether the last move may have been meant as the result of a double forfeit. */
  boolean mayEndInForfeit() {
    return trailing(DOUBLE_FORFEIT).isPresent();
  }

  /** Returns the moves, NAGs, comments and brackets, if they are well formed. */
  List<PgnToken> movetext() throws BadRecordException {
    if (fault != null) {
      throw fault;
    }
    if (!openVariations.isEmpty()) {
      throw new BadRecordException(
          openVariations.getLast().line(), "a variation is opened and never closed");
    }
    return movetext;
  }

  String result() {
    return result == null || result.equals("*") ? taggedResult() : result;
  }

  /** Returns the Result tag in its standard form, or a star. */
  String taggedResult() {
    return MoveWords.result(resultTag()).orElse(FORFEITS.getOrDefault(resultTag(), "*"));
  }

  /** Returns the place of a token that ends a game without a result, but for comments. */
  private OptionalInt trailing(String text) {
    int last = movetext.size() - 1;
    while (last >= 0 && movetext.get(last).kind() == Kind.COMMENT) {
      last--;
    }
    boolean found = result == null && last >= 0 && movetext.get(last).text().equals(text);
    return found ? OptionalInt.of(last) : OptionalInt.empty();
  }

  private String resultTag() {
    return MoveWords.plain(Tags.find(tags, "Result").orElse(""));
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
      case MOVE -> {
        plies += openVariations.isEmpty() ? 1 : 0;
        lineHasMove = true;
        movetext.add(token);
      }
      case NAG, COMMENT -> movetext.add(token);
      case OPEN -> openVariation(token);
      case CLOSE -> closeVariation(token);
      case FAULT -> refuse(token, token.text());
      default -> {}
    }
  }

  private void openVariation(PgnToken token) {
    if (lineHasMove) {
      lineHasMove = false;
      openVariations.addLast(token);
      movetext.add(token);
    } else {
      refuse(token, "a variation is opened before any move");
    }
  }

  private void closeVariation(PgnToken token) {
    if (openVariations.pollLast() == null) {
      refuse(token, "there is a ) but no variation to close");
    } else {
      lineHasMove = true;
      movetext.add(token);
    }
  }

  private void require(boolean withinLimit, PgnToken token, int limit, String things) {
    if (!withinLimit && fault == null) {
      refuse(token, "the game has more than " + limit + " " + things);
    }
  }

  private void refuse(PgnToken token, String cause) {
    fault = new BadRecordException(token.line(), cause);
    openVariations.clear();
  }
}
