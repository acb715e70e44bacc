package org.thrice.solve;

import java.util.ArrayList;
import java.util.List;
import org.thrice.board.Board;
import org.thrice.board.MoveGenerator;
import org.thrice.board.Moves;

/** Builds the principal variation of a proved win, to its end or until the budget runs out. */
final class PvBuilder {
  /** The nodes for proving a branch again after the table has overwritten it. */
  private static final int REPROOF_NODES = 20_000;

  private final Prover prover;
  private final Board board;
  private final List<Integer> line = new ArrayList<>();

  PvBuilder(Prover prover) {
    this.prover = prover;
    board = prover.board();
  }

  /** Returns a fastest win against the longest resistance; there is none in fewer moves. */
  List<Integer> bestPlay(int firstMove, int moves) {
    play(firstMove);
    for (int left = moves - 1;
        left > 0 && playBestDefence(left) && Proof.isWin(prover.prove(left));
        left--) {
      play(prover.winningMove());
    }
    return finish();
  }

  /** Returns the longest branch of a proof, which need not be the fastest there is. */
  List<Integer> longestBranch(int firstMove, int moves) {
    play(firstMove);
    int left = moves - 1;
    while (left > 0) {
      left = followLongestBranch(left) - 1;
    }
    return finish();
  }

  /** Plays a reply after which the attacker needs all the moves that are left. */
  private boolean playBestDefence(int left) {
    for (int reply : MoveGenerator.legalMoves(board)) {
      board.make(reply);
      boolean holds = left == 1 || prover.prove(left - 1) == Proof.DISPROVED;
      board.unmake();
      if (holds) {
        play(reply);
        return true;
      }
    }
    return false;
  }

  /** Plays a reply and its answer, and returns the length of the win from that answer, or 0. */
  private int followLongestBranch(int left) {
    int longest = 0;
    int bestDefence = Moves.NONE;
    int answer = Moves.NONE;
    for (int reply : MoveGenerator.legalMoves(board)) {
      board.make(reply);
      int result = prover.proveSelectively(left, REPROOF_NODES);
      board.unmake();
      if (result > longest) {
        longest = result;
        bestDefence = reply;
        answer = prover.winningMove();
      }
    }
    if (longest > 0) {
      play(bestDefence);
      play(answer);
    }
    return longest;
  }

  private void play(int move) {
    board.make(move);
    line.add(move);
  }

  private List<Integer> finish() {
    line.forEach(move -> board.unmake());
    return List.copyOf(line);
  }
}
