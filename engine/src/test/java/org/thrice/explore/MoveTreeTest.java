package org.thrice.explore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.thrice.game.Game;
import org.thrice.game.PgnReader;

class MoveTreeTest {
  @Test
  void aGameComesBackWithAllItsAnnotations() throws Exception {
    Game game = read("{ a } 1. e4 $1 { b } ( { c } 1. d4 d5 ( 1... e6 $2 ) ) ( 1. c4 ) e6 1-0");
    assertThat(new MoveTree(game).game()).hasToString(game.toString());
  }

  @Test
  void aKnownMoveIsFollowedAndNotAddedAgain() throws Exception {
    MoveTree tree = new MoveTree(read("1. e4 ( 1. d4 d5 ) *"));
    assertThat(tree.play(tree.position().parseMove("d4"))).isFalse();
    assertThat(tree.continuations()).hasToString("[d7d5]");
    assertThat(tree.backToMainLine()).isTrue();
    assertThat(tree.continuations()).hasToString("[e2e4, d2d4]");
  }

  @Test
  void aPromotedLineKeepsItsCommentsAndTheResultNoLongerHolds() throws Exception {
    MoveTree tree = new MoveTree(read("1. e4 e5 ( { solid } 1... e6 2. Nf3 ) 1-0"));
    tree.forward(1);
    tree.play(tree.position().parseMove("e6"));
    tree.promote();
    assertThat(tree.game().toString()).contains("1. e4 e6 { solid } ( 1... e5 ) 2. Nf3 *");
  }

  @Test
  void deletingTheMainMoveLeavesItsVariation() throws Exception {
    MoveTree tree = new MoveTree(read("1. e4 e5 ( 1... e6 ) 2. Nf3 *"));
    tree.forward(2);
    assertThat(tree.delete()).isTrue();
    assertThat(tree.game().toString()).contains("1. e4 e6 *");
  }

  @Test
  void aVariationThatStartsWithThePlayedMoveBranchesOffWhereItDiffers() throws Exception {
    MoveTree tree = new MoveTree(read("1. a3 ( 1. e4 ) ( { why } 1. a3 e5 2. e3 ) 1... d5 *"));

    assertThat(tree.continuations()).hasToString("[a2a3, e2e4]");
    assertThat(tree.game().toString()).contains("( 1. e4 ) 1... d5 ( { why } 1... e5 2. e3 ) *");
  }

  @Test
  void aVariationDoesNotLengthenTheGame() throws Exception {
    MoveTree tree = new MoveTree(read("1. a3 ( 1. a3 e5 ) 0-1"));

    assertThat(tree.continuations()).hasToString("[a2a3]");
    assertThat(tree.game().toString()).contains("1. a3 ( 1. a3 e5 ) 0-1");
  }

  private static Game read(String pgn) throws Exception {
    return new PgnReader(new StringReader(pgn)).next().orElseThrow();
  }
}
