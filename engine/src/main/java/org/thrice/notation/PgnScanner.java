package org.thrice.notation;

import static org.thrice.io.Printable.quote;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thrice.io.Lines;
import org.thrice.notation.PgnToken.Kind;

/**
 * Splits PGN into tokens. Text that makes none becomes a fault token, so scanning always goes on.
 */
public final class PgnScanner {
  /** The regular expression for a tag's name. */
  public static final String TAG_NAME = "[\\w+#=:-]{1,255}+";

  private static final int MAX_COMMENT_LENGTH = 100_000;
  private static final int MAX_TAG_LENGTH = 10_000;

  private static final String NUMBER = "\\d{1,6}+(?:\\h*+[.…]++|(?=[\\h\\\\a-hKQRBNO]|$))";
  private static final Pattern MOVE_NUMBER =
      Pattern.compile("(?!0\\.5-|0000\\b)" + NUMBER + "|[.…]++");
  private static final Pattern SPACED_RESULT =
      Pattern.compile("(?:1 [-–:] 0|0 [-–:] 1|(?:1/2|½) [-–:] (?:1/2|½))(?![\\d./-])");

  /** Backslashes are left by text that has been through Markdown. */
  private static final String SPACING = "\\h\\s,\\u200B\\\\";

  private static final Pattern GAP = Pattern.compile("[" + SPACING + "]*+");
  private static final Pattern WORD = Pattern.compile("[!?]++|[^" + SPACING + "{}();\\[$!?]++|.");
  private static final Pattern NAG = Pattern.compile("\\$(\\d{1,3})");
  private static final Pattern TAG_START = Pattern.compile("\\[\\h*+(" + TAG_NAME + ")\\h*+[\"“]");
  private static final Pattern TAG_END = Pattern.compile("[\"”]\\h*+]");
  private static final Pattern UNQUOTED_TAG =
      Pattern.compile("\\[\\h*+([A-Za-z]\\w{0,254}+)\\h++([^\\[\\]\"“”]{0,10000}+)]");

  /** Without quotes, a tag is told from prose by a well-known name, or by being cut short. */
  private static final String FIRST_TAG =
      "\\[[^\"“]{0,300}+[\"“]|\\[\\w*+$|"
          + "\\[(?i:Event|Site|Date|Round|White|Black|Result|Variant|SetUp|FEN)\\w*+\\h";

  private static final Pattern NEXT_GAME = Pattern.compile("\\[Event \"");
  private static final String FIRST_MOVE =
      "(?:[KQRBN♔-♞]?[a-h]?[1-8]?[-x]?[a-h][1-8]|[O0]-[O0])(?![a-zA-Z0-9]{2})";

  /** After a number any capital may name a piece, so that the player learns what is wrong. */
  private static final Pattern GAME_START =
      Pattern.compile(FIRST_TAG + "|\\{|(?:" + NUMBER + "[\\h.…\\\\]*+\\p{Lu}?)?" + FIRST_MOVE);

  private final Lines lines;
  private String line = "";
  private int column;
  private boolean ended;
  private boolean afterBlankLine;
  private long tokenLine;

  public PgnScanner(Lines lines) {
    this.lines = lines;
  }

  /** Passes over text that starts no game, and returns the number of its first line, or 0. */
  public long skipProse() throws IOException {
    long first = 0;
    while (skipGap() && at(GAME_START) == null) {
      first = first == 0 ? lines.number() : first;
      column = line.length();
    }
    return first;
  }

  /** Tells whether a comment follows on the same line. */
  public boolean isCommentNext() {
    take(GAP);
    return line.startsWith("{", column) || line.startsWith(";", column);
  }

  public PgnToken next() throws IOException {
    PgnToken token = null;
    while (token == null) {
      boolean more = skipGap();
      tokenLine = lines.number();
      token = more ? scan() : token(Kind.END, "");
    }
    afterBlankLine = false;
    return token;
  }

  private @Nullable PgnToken scan() throws IOException {
    return switch (line.charAt(column)) {
      case '[' -> tag();
      case '{' -> comment();
      case ';' -> comment(restOfLine().substring(1));
      case '(' -> token(Kind.OPEN, line.substring(column, ++column));
      case ')' -> token(Kind.CLOSE, line.substring(column, ++column));
      default -> word();
    };
  }

  private @Nullable PgnToken word() {
    Matcher spaced = take(SPACED_RESULT);
    if (spaced != null) {
      return token(Kind.RESULT, MoveWords.result(MoveWords.plain(spaced.group())).orElseThrow());
    }
    Matcher number = take(MOVE_NUMBER);
    if (number != null) {
      return token(Kind.MOVE_NUMBER, number.group());
    }
    Matcher numeric = take(NAG);
    if (numeric != null) {
      return token(Kind.NAG, numeric.group(1));
    }
    Matcher found = take(WORD);
    String word = MoveWords.plain(found == null ? restOfLine() : found.group());
    Optional<Integer> nag = Nags.of(word);
    if (nag.isPresent()) {
      return token(Kind.NAG, nag.get().toString());
    }
    Optional<String> result = MoveWords.result(word);
    if (result.isPresent()) {
      return token(Kind.RESULT, result.get());
    }
    String sign = Nags.gluedTo(word);
    String move = word.substring(0, word.length() - sign.length());
    return MoveWords.isRedundant(word) ? null : token(Kind.MOVE, move, sign);
  }

  /** A value ends at a quote and a bracket, since many writers don't escape the quotes in it. */
  private PgnToken tag() {
    // Among moves, words in brackets are no tag.
    Matcher unquoted = line.stripLeading().startsWith("[") ? take(UNQUOTED_TAG) : null;
    if (unquoted != null) {
      String value = unquoted.group(2).strip().replaceFirst("^['‘](.*)['’]$", "$1");
      return token(Kind.TAG, unquoted.group(1), value);
    }
    int start = column;
    Matcher name = take(TAG_START);
    StringBuilder value = new StringBuilder();
    while (name != null && column < line.length()) {
      if (value.length() > MAX_TAG_LENGTH) {
        restOfLine();
        return token(Kind.FAULT, "a tag has more than " + MAX_TAG_LENGTH + " characters");
      }
      if (take(TAG_END) != null) {
        return token(Kind.TAG, name.group(1), value.toString());
      }
      column += isEscapeNext() ? 1 : 0;
      value.append(line.charAt(column++));
    }
    column = start;
    return token(Kind.FAULT, quote(restOfLine()) + " is not a tag like [White \"Name\"]");
  }

  /** A backslash that would take away the line's closing quote is the end of a Windows path. */
  private boolean isEscapeNext() {
    return line.startsWith("\\\\", column)
        || (line.startsWith("\\\"", column)
            && !(line.startsWith("]", column + 2) && column + 3 == line.length()));
  }

  /** The start of the next game ends a comment that was left open, so that only one is lost. */
  private PgnToken comment() throws IOException {
    StringBuilder text = new StringBuilder();
    column++;
    int end = line.indexOf('}', column);
    while (end < 0) {
      String rest = restOfLine();
      if (text.length() <= MAX_COMMENT_LENGTH) {
        text.append(rest).append(' ');
      }
      if (!nextLine() || at(NEXT_GAME) != null) {
        return token(Kind.FAULT, "a comment is opened with { and never closed");
      }
      end = line.indexOf('}');
    }
    text.append(line, column, end);
    column = end + 1;
    return comment(text.toString());
  }

  private PgnToken comment(String text) {
    return text.length() > MAX_COMMENT_LENGTH
        ? token(Kind.FAULT, "a comment has more than " + MAX_COMMENT_LENGTH + " characters")
        : token(Kind.COMMENT, text.strip());
  }

  /** Moves to the next sign that matters, and tells whether there is one. */
  private boolean skipGap() throws IOException {
    take(GAP);
    while (column == line.length() && nextLine()) {
      OtherFormats.refuse(line);
      take(GAP);
      afterBlankLine |= column == line.length();
      if (line.startsWith("%")) {
        column = line.length();
      }
    }
    return column < line.length();
  }

  private boolean nextLine() throws IOException {
    String next = ended ? null : lines.next();
    ended = next == null;
    line = next == null ? "" : next;
    column = 0;
    return !ended;
  }

  private String restOfLine() {
    String rest = line.substring(column);
    column = line.length();
    return rest;
  }

  private @Nullable Matcher at(Pattern pattern) {
    Matcher matcher = pattern.matcher(line).region(column, line.length());
    return matcher.lookingAt() ? matcher : null;
  }

  private @Nullable Matcher take(Pattern pattern) {
    Matcher matcher = at(pattern);
    if (matcher != null) {
      column = matcher.end();
    }
    return matcher;
  }

  private PgnToken token(Kind kind, String text) {
    return token(kind, text, "");
  }

  private PgnToken token(Kind kind, String text, String value) {
    return new PgnToken(kind, text, value, tokenLine, afterBlankLine);
  }
}
