package org.thrice.review.drill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.thrice.review.drill.DrillLog.Standing;

/** The exercises that are still to be asked. A failed one comes back until it is solved. */
public final class DrillQueue {
  /** So many others come first, so that the answer has to be recalled and not just repeated. */
  private static final int GAP = 3;

  private final List<Exercise> waiting;
  private final Set<Exercise> asked = new HashSet<>();
  private int solved;
  private int solvedAtOnce;

  /** Takes those that were failed and then the new ones; if all were solved, all of them again. */
  public DrillQueue(List<Exercise> exercises, DrillLog log) {
    List<Exercise> open =
        exercises.stream()
            .filter(exercise -> log.standing(exercise) != Standing.SOLVED)
            .sorted(Comparator.comparing(log::standing))
            .toList();
    waiting = new ArrayList<>(open.isEmpty() ? exercises : open);
  }

  public Exercise current() {
    return waiting.get(0);
  }

  /** Tells whether the current exercise has come back. */
  public boolean isRepeat() {
    return asked.contains(current());
  }

  /** Returns the current exercise's number, from 1. Repeats are not counted. */
  public int number() {
    return asked.size() + 1;
  }

  public void pass() {
    solved++;
    solvedAtOnce += isRepeat() ? 0 : 1;
    take();
  }

  public void fail() {
    Exercise exercise = take();
    waiting.add(Math.min(GAP, waiting.size()), exercise);
  }

  /** Drops the current exercise. */
  public void skip() {
    take();
  }

  /** Returns how many exercises wait, with the current one. */
  public int left() {
    return waiting.size();
  }

  public int solved() {
    return solved;
  }

  public int solvedAtOnce() {
    return solvedAtOnce;
  }

  private Exercise take() {
    asked.add(current());
    return waiting.remove(0);
  }
}
