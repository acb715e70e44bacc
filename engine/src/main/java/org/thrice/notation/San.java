package org.thrice.notation;

import static org.thrice.io.Printable.quote;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;
import org.thrice.board.Piece;
import org.thrice.board.Square;

/** Moves in standard algebraic notation: {@code Nf3}, {@code exd8=Q+}, {@code O-O}. */
public final class San {
  private static final String SUFFIX = "(?:e\\.?p\\.?)?[+#!?]{0,4}";
  private static final Pattern CASTLING = Pattern.compile("[O0o]-?[O0o](-?[O0o])?" + SUFFIX);
  private static final Pattern MOVE =
      Pattern.compile("([PNBRQK])?([a-h])?([1-8])?[-x:]?([a-h][1-8])(?:=?([NBRQnbrq]))?" + SUFFIX);

  /** A move but for its letters, as in German {@code Sf3} or {@code e8=D}, or in Cyrillic. */
  private static final Pattern LOCAL_LETTERS =
      Pattern.compile(
          "(?:[\\p{L}&&[^PNBRQKa-z]]\\p{L}{0,2}[1-8]?[-x:]?\\p{Ll}[1-8]|(?:[a-h]x?)?[a-h][18]=?\\p{Lu})"
              + SUFFIX);

  /** Some of these letters look just like those of the files. */
  private static final Pattern CYRILLIC = Pattern.compile("\\p{IsCyrillic}");

  private San() {}

  /** Writes a legal move. Like mate, the last check is marked {@code #}. */
  public static String format(Board board, int move) {
    Board after = new Board(board);
    after.make(move);
    String mark = !after.inCheck() ? "" : Ending.of(after).isDecisive() ? "#" : "+";
    return withoutMark(board, move) + mark;
  }

  /**
   * Reads a legal move in SAN or UCI. Check marks and annotations such as {@code !?} are ignored.
   *
   * @throws NotationException if the text fits no legal move, or several
   */
  public static int parse(Board board, String text) {
    Matcher parts = MOVE.matcher(text);
    int uciMove = UciMoves.find(board, text);
    if (uciMove != Moves.NONE && !isBishopMove(board, parts)) {
      return uciMove;
    }
    int[] legal = MoveGenerator.legalMoves(board);
    Matcher castling = CASTLING.matcher(text);
    int[] fitting;
    int[] similar = {};
    if (castling.matches()) {
      boolean kingside = castling.group(1) == null;
      fitting = Arrays.stream(legal).filter(move -> isCastling(move, kingside)).toArray();
    } else if (parts.matches()) {
      fitting = Arrays.stream(legal).filter(move -> fits(board, move, parts)).toArray();
      similar = Arrays.stream(legal).filter(move -> resembles(board, move, parts)).toArray();
    } else if (LOCAL_LETTERS.matcher(text).matches()) {
      throw new NotationException(
          quote(text)
              + " seems to have the piece letters of another language; use K, Q, R, B and N");
    } else {
      String cause =
          CYRILLIC.matcher(text).find()
              ? " has a Cyrillic letter; moves are written in Latin ones"
              : " is not a move in SAN or UCI, like Nf3 or g1f3";
      throw new NotationException(quote(text) + cause);
    }
    if (fitting.length != 1) {
      throw refusal(board, text, fitting.length > 1, fitting.length > 1 ? fitting : similar);
    }
    return fitting[0];
  }

  /** {@code B7b6} is a bishop's move where there is one, though UCI would read it as b7 to b6. */
  private static boolean isBishopMove(Board board, Matcher parts) {
    return parts.matches()
        && namedType(parts, 1) == Piece.BISHOP
        && Arrays.stream(MoveGenerator.legalMoves(board))
            .anyMatch(move -> fits(board, move, parts));
  }

  private static NotationException refusal(
      Board board, String text, boolean ambiguous, int[] candidates) {
    if (board.isWonByChecks()) {
      return new NotationException(text + " comes after the last check has ended the game");
    }
    String suggestions =
        Arrays.stream(candidates)
            .limit(4)
            .mapToObj(move -> format(board, move))
            .collect(Collectors.joining(" or "));
    return new NotationException(
        text
            + (ambiguous ? " is ambiguous" : " is not legal here")
            + (suggestions.isEmpty() ? "" : "; did you mean " + suggestions + "?"));
  }

  private static boolean isCastling(int move, boolean kingside) {
    return Moves.isCastling(move) && (Moves.to(move) > Moves.from(move)) == kingside;
  }

  private static boolean fits(Board board, int move, Matcher parts) {
    int from = Moves.from(move);
    String file = parts.group(2);
    String rank = parts.group(3);
    boolean namesOnlySquares = parts.group(1) == null && file != null && rank != null;
    boolean straightAhead = Square.file(from) == Square.file(Moves.to(move));
    int promotion = Moves.isPromotion(move) ? Moves.promotionType(move) : Piece.PAWN;
    return !Moves.isCastling(move)
        && Moves.to(move) == Names.parseSquare(parts.group(4))
        && (namesOnlySquares || movedType(board, move) == namedType(parts, 1))
        && (file != null
            ? file.charAt(0) == Names.file(from)
            : straightAhead || movedType(board, move) != Piece.PAWN)
        && (rank == null || rank.charAt(0) == Names.rank(from))
        && promotion == namedType(parts, 5);
  }

  /**
   * A likely slip: the right kind of piece to the named file. Or the letter is another language's:
   * R is the king in French and Spanish, and P the knight in Dutch.
   */
  private static boolean resembles(Board board, int move, Matcher parts) {
    int type = movedType(board, move);
    if (type == namedType(parts, 1)) {
      return Names.file(Moves.to(move)) == parts.group(4).charAt(0);
    }
    return Moves.to(move) == Names.parseSquare(parts.group(4))
        && ((type == Piece.KING && "R".equals(parts.group(1)))
            || (type == Piece.KNIGHT && "P".equals(parts.group(1))));
  }

  private static int namedType(Matcher parts, int group) {
    String letter = parts.group(group);
    return letter == null ? Piece.PAWN : Piece.type(Names.parsePiece(letter.charAt(0)));
  }

  private static int movedType(Board board, int move) {
    return Piece.type(board.pieceAt(Moves.from(move)));
  }

  private static String withoutMark(Board board, int move) {
    if (Moves.isCastling(move)) {
      return isCastling(move, true) ? "O-O" : "O-O-O";
    }
    StringBuilder san = new StringBuilder();
    int type = movedType(board, move);
    if (type != Piece.PAWN) {
      san.append(Names.piece(Piece.of(Color.WHITE, type))).append(origin(board, move));
    } else if (board.isCapture(move)) {
      san.append(Names.file(Moves.from(move)));
    }
    san.append(board.isCapture(move) ? "x" : "").append(Names.square(Moves.to(move)));
    if (Moves.isPromotion(move)) {
      san.append('=').append(Names.piece(Piece.of(Color.WHITE, Moves.promotionType(move))));
    }
    return san.toString();
  }

  /** Returns as much of the origin square as tells the move from those of like pieces. */
  private static String origin(Board board, int move) {
    int from = Moves.from(move);
    boolean rivals = false;
    boolean sharesFile = false;
    boolean sharesRank = false;
    for (int other : MoveGenerator.legalMoves(board)) {
      int otherFrom = Moves.from(other);
      if (otherFrom != from
          && Moves.to(other) == Moves.to(move)
          && board.pieceAt(otherFrom) == board.pieceAt(from)) {
        rivals = true;
        sharesFile |= Square.file(otherFrom) == Square.file(from);
        sharesRank |= Square.rank(otherFrom) == Square.rank(from);
      }
    }
    if (!sharesFile) {
      return rivals ? String.valueOf(Names.file(from)) : "";
    }
    return sharesRank ? Names.square(from) : String.valueOf(Names.rank(from));
  }
}
