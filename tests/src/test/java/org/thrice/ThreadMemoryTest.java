package org.thrice;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class ThreadMemoryTest {
  /** What a thread takes outside the heap. */
  private static final long STACK_BYTES = 1 << 19;

  @Test
  void aThreadTakesNoMoreThanIsSetAsideForIt() {
    ThreadMXBean jvm = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Signal stopped = new Signal();
    stopped.stop();
    try (Engine engine = new Engine()) {
      engine.search(Position.start(), Limits.none().withDepth(1));
      engine.setThreads(2);
      long before = jvm.getCurrentThreadAllocatedBytes();
      engine.search(Position.start(), Limits.none(), stopped, step -> {});
      assertThat(jvm.getCurrentThreadAllocatedBytes() - before + STACK_BYTES)
          .isLessThan((long) Engine.MEGABYTES_PER_THREAD << 20);
    }
  }
}
