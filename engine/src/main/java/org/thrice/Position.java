package org.thrice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.thrice.board.Board;
import org.thrice.board.Ending;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Rules;
import org.thrice.notation.Fen;
import org.thrice.notation.NotationException;
import org.thrice.notation.San;

/**
 * A legal position, with as much of its past as repetitions need. Immutable.
 *
 * <p>Two positions are equal if they have the same FEN, the same variant, and both or neither are
 * of Chess960. Their pasts are not compared.
 */
public final class Position {
  private final Variant variant;

  /** Never changed once it is here. */
  final Board board;

  private Position(Variant variant, Board board) {
    this.variant = variant;
    this.board = board;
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
    try {
      return new Position(variant, Fen.parse(fen, new Rules(variant.checksToWin(), chess960)));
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

  /** Returns whose turn it is. */
  public Side sideToMove() {
    return Side.of(board.sideToMove());
  }

  /** Returns the number of the move to be played, from 1. */
  public int moveNumber() {
    return board.fullmoveNumber();
  }

  /** Returns how many checks a side has given; 0 where they are not counted. */
  public int checksGiven(Side side) {
    return board.checksGiven(side.ordinal());
  }

  /** Tells whether the side to move is in check. */
  public boolean inCheck() {
    return board.inCheck();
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
        && position.fen().equals(fen());
  }

  @Override
  public int hashCode() {
    return Long.hashCode(board.key());
  }

  @Override
  public String toString() {
    return fen();
  }

  private Position after(int move) {
    Board next = new Board(board);
    next.make(move);
    return new Position(variant, next);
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
