package org.thrice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PositionTest {
  private static final Position BUSY =
      Position.fromFen("r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 3+2 0 9");

  @Test
  void showsItsPiecesRightsAndCounters() {
    assertThat(BUSY.pieceAt(Square.named("a8"))).contains(new Piece(Side.BLACK, Piece.Type.ROOK));
    assertThat(BUSY.pieceAt(Square.named("e1")).map(Piece::letter)).contains('K');
    assertThat(BUSY.pieceAt(Square.named("e2"))).isEmpty();
    assertThat(BUSY.castlingRooks()).hasToString("[h1, a8]");
    assertThat(BUSY.enPassantSquare()).contains(new Square(3, 5));
    assertThat(BUSY.checksLeft(Side.BLACK)).isEqualTo(2);
    assertThat(Position.start(Variant.CHESS).checksLeft(Side.BLACK)).isZero();
  }

  @Test
  void describesItsMoves() {
    Move promotion = BUSY.parseMove("bxa8=R");
    assertThat(List.of(promotion.from(), promotion.to())).hasToString("[b7, a8]");
    assertThat(promotion.promotion()).contains(Piece.Type.ROOK);
    assertThat(BUSY.givesCheck(promotion)).isTrue();
    assertThat(BUSY.isCapture(BUSY.parseMove("exd6"))).isTrue();
    Move castling = BUSY.parseMove("O-O");
    assertThat(castling.isCastling()).isTrue();
    assertThat(castling.to()).hasToString("g1");
    assertThat(BUSY.isCapture(castling)).isFalse();
  }

  @Test
  void remembersTheMovesThatLedToIt() {
    Position one = Position.start().play("Nf3").play("Nf6").play("Nc3");
    Position other = Position.start().play("Nc3").play("Nf6").play("Nf3");
    assertThat(one.history()).hasToString("[g1f3, g8f6, b1c3]");
    assertThat(one.origin()).isEqualTo(Position.start());
    assertThat(one).isEqualTo(other);
    assertThat(one.key()).isEqualTo(other.key()).isNotEqualTo(Position.start().key());
  }

  @Test
  void passesUnlessItIsInCheck() {
    assertThat(BUSY.playNull().map(Position::fen))
        .contains("r3k3/1P6/8/3pP3/8/8/8/4K2R b Kq - 3+2 0 9");
    assertThat(BUSY.play("Rh8").playNull()).isEmpty();
  }

  @Test
  void flipsWithItsRightsAndCounters() {
    assertThat(BUSY.flipped().fen()).isEqualTo("4k2r/8/8/8/3Pp3/8/1p6/R3K3 b Qk d3 2+3 0 9");
    assertThat(BUSY.flipped().flipped()).isEqualTo(BUSY);
  }

  @Test
  void isEvaluatedForTheSideToMove() {
    Position ahead = Position.fromFen("4k3/pppp4/8/8/8/8/PPPP4/RN2K3 b - - 3+3 0 1");
    try (Engine engine = new Engine()) {
      StaticEval eval = engine.evaluate(ahead);
      assertThat(eval.network()).isPresent();
      assertThat(List.of(eval.centipawns(), eval.handcrafted())).allMatch(score -> score < 0);
      assertThat(engine.evaluate(ahead.flipped()).terms()).isEqualTo(eval.terms());
      engine.setUseNetwork(false);
      try (Engine twin = engine.withSameEvaluation()) {
        assertThat(twin.evaluate(ahead).centipawns()).isEqualTo(eval.handcrafted());
      }
    }
  }

  @Test
  void thereIsNoSquareOffTheBoard() {
    assertThatThrownBy(() -> Square.named("i9")).hasMessage("'i9' is not a square, like e4");
    assertThatThrownBy(() -> new Square(8, 0)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void knowsItsKingsAndAttacks() {
    assertThat(BUSY.kingSquare(Side.BLACK)).hasToString("e8");
    assertThat(Square.all().stream().filter(to -> BUSY.attacks(Square.named("b7"), to)))
        .containsExactly(Square.named("a8"), Square.named("c8"));
    assertThat(BUSY.attacks(Square.named("h1"), Square.named("e1"))).isTrue();
    assertThat(BUSY.attacks(Square.named("h1"), Square.named("d1"))).isFalse();
  }

  @Test
  void dropsItsHistoryWithOrWithoutItsClocks() {
    Position later = BUSY.play("Rh8").play("Kd7");
    assertThat(later.asOrigin()).isEqualTo(later);
    assertThat(later.asOrigin().history()).isEmpty();
    assertThat(later.withoutHistory()).isEqualTo(Position.fromFen(later.epd()));
    assertThat(BUSY.withoutHistory().fen()).isEqualTo("r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 3+2 0 1");
    assertThat(Position.start(Variant.CHESS).withoutHistory().epd()).endsWith(" w KQkq -");
  }
}
