package org.thrice.eval.handcrafted;

import java.util.LinkedHashMap;
import java.util.Map;
import org.thrice.board.Color;
import org.thrice.eval.Tapered;
import org.thrice.eval.WinModel;

/** How often each weight counted in one evaluation: what the tuner fits and people are shown. */
public final class Trace {
  private final int[][] counts = new int[2][Term.WEIGHT_COUNT];
  private final Weights weights;
  private final int phase;

  Trace(Weights weights, int phase) {
    this.weights = weights;
    this.phase = phase;
  }

  public int phase() {
    return phase;
  }

  /** Returns White's count of a weight less Black's. */
  public int balance(int index) {
    return counts[Color.WHITE][index] - counts[Color.BLACK][index];
  }

  /** Returns what each group of terms adds, by its label, in centipawns from White's side. */
  public Map<String, Integer> centipawnsByGroup() {
    Map<String, Integer> groups = new LinkedHashMap<>();
    for (Term.Group group : Term.Group.values()) {
      groups.put(group.label(), WinModel.BUILT_IN.centipawns(score(group), phase));
    }
    return groups;
  }

  /** Returns what a group of terms adds to the evaluation, from White's side. */
  public int score(Term.Group group) {
    long sum = 0;
    for (Term term : Term.values()) {
      for (int i = term.offset(); term.group() == group && i < term.offset() + term.size(); i++) {
        sum += weights.get(i) * balance(i);
      }
    }
    return Tapered.blend(sum, phase);
  }

  void add(int color, int index, int count) {
    counts[color][index] += count;
  }
}
