package org.thrice.jmh;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.thrice.board.Board;
import org.thrice.eval.Evaluation;
import org.thrice.eval.Evaluator;
import org.thrice.eval.nnue.Kernels;
import org.thrice.eval.nnue.Network;
import org.thrice.eval.nnue.Nnue;

/** A move, the evaluation after it with the network's update, and the move's undoing. */
public class EvaluationBenchmark extends Defaults {
  @Param({"handcrafted", "vector", "scalar"})
  public String path;

  private final Evaluator[] evaluators = new Evaluator[boards.size()];

  public EvaluationBenchmark() {}

  @Setup
  public void evaluateParents() {
    Kernels kernels = path.equals("vector") ? Kernels.fastest() : Kernels.scalar();
    Arrays.setAll(
        evaluators,
        i ->
            path.equals("handcrafted")
                ? Evaluation.HANDCRAFTED.get()
                : new Nnue(Network.builtIn(), kernels));
    for (int i = 0; i < evaluators.length; i++) {
      evaluators[i].evaluate(boards.get(i));
    }
  }

  @Benchmark
  public int moveAndEvaluate() {
    int position = nextPosition();
    Board board = boards.get(position);
    board.make(someMove());
    int score = evaluators[position].evaluate(board);
    board.unmake();
    return score;
  }
}
