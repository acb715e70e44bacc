package org.thrice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.thrice.board.Bitboards;
import org.thrice.board.Board;
import org.thrice.board.Color;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Rules;
import org.thrice.board.Setup;
import org.thrice.notation.Fen;
import org.thrice.notation.NotationException;
import org.thrice.notation.San;

/**
 * A legal position, with the moves that led to it. Immutable.
 *
 * <p>Two positions are equal if they have the same FEN, the same variant, and both or neither are
 * of Chess960. Their pasts are not compared.
 */
public final class Position {
  private final Variant variant;

  /** Never changed once it is here. */
  final Board board;

  private final @Nullable Past past;

  /** The moves since the origin, last first. It holds no boards, so a long game stays small. */
  private record Past(Position origin, @Nullable Past earlier, Move move) {}

  private Position(Variant variant, Board board, @Nullable Past past) {
    this.variant = variant;
    this.board = board;
    this.past = past;
  }

  /** Returns the start position of Three-Check. */
  public static Position start() {
    return start(Variant.THREE_CHECK);
  }

  /** Returns the start position of a variant. */
  public static Position start(Variant variant) {
    return fromFen(Fen.START, variant, false);
  }

  /**
   * Reads a Three-Check position from a FEN in any dialect, or from an EPD line.
   *
   * @throws InvalidFenException if it is malformed or illegal
   */
  public static Position fromFen(String fen) {
    return fromFen(fen, Variant.THREE_CHECK, false);
  }

  /**
   * Reads a position of any variant. With {@code chess960}, its moves write castling in UCI as
   * "king takes rook".
   *
   * @throws InvalidFenException if it is malformed or illegal
   */
  public static Position fromFen(String fen, Variant variant, boolean chess960) {
    return fromFen(fen, variant, chess960, note -> {});
  }

  /**
   * Reads a position, and tells the user what is passed over: castling rights that don't fit the
   * pieces, and text after the FEN that seems to hold moves, counters or a broken operation.
   *
   * @throws InvalidFenException if it is malformed or illegal
   */
  public static Position fromFen(
      String fen, Variant variant, boolean chess960, Consumer<String> notes) {
    try {
      return new Position(
          variant, Fen.parse(fen, new Rules(variant.checksToWin(), chess960), notes), null);
    } catch (NotationException e) {
      throw new InvalidFenException("invalid FEN: " + e.getMessage(), e);
    }
  }

  /** Returns the variant whose rules apply. */
  public Variant variant() {
    return variant;
  }

  /** Tells whether this is a position of a Chess960 game. */
  public boolean isChess960() {
    return board.rules().chess960();
  }

  /** Returns the FEN, with the checks remaining as in {@code 3+2} where they are counted. */
  public String fen() {
    return Fen.format(board);
  }

  /** Returns the FEN without its two clocks, as a line of EPD begins. */
  public String epd() {
    return Fen.epd(board);
  }

  /** Returns the piece on a square, if there is one. */
  public Optional<Piece> pieceAt(Square square) {
    return Bitboards.contains(board.occupied(), square.index())
        ? Optional.of(Piece.of(board.pieceAt(square.index())))
        : Optional.empty();
  }

  /** Returns where a side's king stands. */
  public Square kingSquare(Side side) {
    return Square.all().get(board.kingSquare(side.ordinal()));
  }

  /** Tells whether a piece stands on one square and attacks another, even if it is pinned. */
  public boolean attacks(Square from, Square to) {
    long attackers =
        board.attackers(Color.WHITE, to.index(), board.occupied())
            | board.attackers(Color.BLACK, to.index(), board.occupied());
    return Bitboards.contains(attackers, from.index());
  }

  /** Returns the squares of the rooks that may still castle. */
  public List<Square> castlingRooks() {
    return Square.all().stream()
        .filter(square -> Bitboards.contains(board.castlingRooks(), square.index()))
        .toList();
  }

  /** Returns where a pawn can legally capture en passant, if one can. */
  public Optional<Square> enPassantSquare() {
    return Square.all().stream().filter(at -> at.index() == board.enPassantSquare()).findAny();
  }

  /**
   * Returns the Zobrist key, which covers the check counters but not the clocks. It is the same in
   * every run, but may change from one release to the next.
   */
  public long key() {
    return board.key();
  }

  /** Returns whose turn it is. */
  public Side sideToMove() {
    return Side.of(board.sideToMove());
  }

  /** Returns the number of the move to be played, from 1. */
  public int moveNumber() {
    return board.fullmoveNumber();
  }

  /** Returns the half-moves since the last capture or pawn move. */
  public int halfmoveClock() {
    return board.halfmoveClock();
  }

  /** Returns how many checks a side has given; 0 where they are not counted. */
  public int checksGiven(Side side) {
    return board.checksGiven(side.ordinal());
  }

  /** Returns how many more checks a side must give to win; 0 where they are not counted. */
  public int checksLeft(Side side) {
    return variant.checksToWin() - checksGiven(side);
  }

  /** Tells whether the side to move is in check. */
  public boolean inCheck() {
    return board.inCheck();
  }

  /** Returns the position that was set up, before the moves of the {@link #history}. */
  public Position origin() {
    return past == null ? this : past.origin();
  }

  /** Returns the moves that led here from the {@link #origin}. */
  public List<Move> history() {
    Deque<Move> moves = new ArrayDeque<>();
    for (Past step = past; step != null; step = step.earlier()) {
      moves.addFirst(step.move());
    }
    return List.copyOf(moves);
  }

  /** Returns this position as the start of a game: it keeps its clocks, but has no history. */
  public Position asOrigin() {
    return setUp(halfmoveClock(), moveNumber());
  }

  /** Returns this position with no history and fresh clocks, the same however it was reached. */
  public Position withoutHistory() {
    return setUp(0, 1);
  }

  /** Returns the legal moves: none after mate, stalemate or the last check. */
  public List<Move> legalMoves() {
    List<Move> moves = new ArrayList<>();
    for (int move : MoveGenerator.legalMoves(board)) {
      moves.add(new Move(move, board.rules()));
    }
    return List.copyOf(moves);
  }

  /**
   * Reads a move in SAN or UCI.
   *
   * @throws IllegalMoveException if it is not exactly one of the legal moves
   */
  public Move parseMove(String text) {
    try {
      return new Move(San.parse(board, text), board.rules());
    } catch (NotationException e) {
      throw new IllegalMoveException(e.getMessage(), e);
    }
  }

  /**
   * Returns the position after a move in SAN or UCI.
   *
   * @throws IllegalMoveException if it is not exactly one of the legal moves
   */
  public Position play(String move) {
    return after(parseMove(move).packed);
  }

  /**
   * Returns the position after a move.
   *
   * @throws IllegalMoveException if it is not legal here
   */
  public Position play(Move move) {
    return after(legal(move));
  }

  /**
   * Writes a move in SAN. Like mate, the last check is marked {@code #}.
   *
   * @throws IllegalMoveException if it is not legal here
   */
  public String san(Move move) {
    return San.format(board, legal(move));
  }

  /**
   * Tells whether a move captures, en passant too.
   *
   * @throws IllegalMoveException if it is not legal here
   */
  public boolean isCapture(Move move) {
    return board.isCapture(legal(move));
  }

  /**
   * Tells whether a move gives check.
   *
   * @throws IllegalMoveException if it is not legal here
   */
  public boolean givesCheck(Move move) {
    return play(move).inCheck();
  }

  /**
   * Returns the position after a null move, which shows the opponent's threats. It has no history.
   * A side in check can't pass.
   */
  public Optional<Position> playNull() {
    if (inCheck()) {
      return Optional.empty();
    }
    Board passed = new Board(board);
    passed.makeNull();
    return Optional.of(new Position(variant, passed, null));
  }

  /** Returns the position with the colours swapped and the ranks reversed. It has no history. */
  public Position flipped() {
    return new Position(variant, Setup.flipped(board).toBoard(), null);
  }

  /** Returns how the game has ended, if it has. A drawn game may still have legal moves. */
  public Optional<Outcome> outcome() {
    Ending ending = Ending.of(board);
    if (ending == Ending.NONE) {
      return Optional.empty();
    }
    Optional<Side> winner =
        ending.isDecisive() ? Optional.of(Side.of(Ending.winner(board))) : Optional.empty();
    return Optional.of(new Outcome(Outcome.Reason.valueOf(ending.name()), winner));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Position position
        && position.board.rules().equals(board.rules())
        && position.key() == key()
        && position.board.differences(board) == 0
        && position.halfmoveClock() == halfmoveClock()
        && position.moveNumber() == moveNumber();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(board.key());
  }

  @Override
  public String toString() {
    return fen();
  }

  private Position setUp(int halfmoveClock, int moveNumber) {
    Setup setup = new Setup(board.rules());
    setup.copyPiecesFrom(board);
    setup.sideToMove = board.sideToMove();
    setup.castlingRooks = board.castlingRooks();
    setup.enPassantSquare = board.enPassantSquare();
    setup.whiteChecksLeft = board.checksLeft(Color.WHITE);
    setup.blackChecksLeft = board.checksLeft(Color.BLACK);
    setup.halfmoveClock = halfmoveClock;
    setup.fullmoveNumber = moveNumber;
    return new Position(variant, setup.toBoard(), null);
  }

  private Position after(int move) {
    Board next = new Board(board);
    next.make(move);
    return new Position(variant, next, new Past(origin(), past, new Move(move, board.rules())));
  }

  private int legal(Move move) {
    MoveGenerator generator = new MoveGenerator(board);
    generator.prepare();
    if (board.isWonByChecks() || !generator.isLegal(move.packed)) {
      throw new IllegalMoveException(move + " is not a legal move in " + fen(), null);
    }
    return move.packed;
  }
}
