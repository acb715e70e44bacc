package org.thrice.cli;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * The launchers keep the heap tight, which suits a search that makes no garbage. Work that builds
 * up objects would pay for that with a full collection at every step, and so take quadratic time.
 */
final class Heap {
  private static final String MIN_FREE_PERCENT = "20";
  private static final String MAX_FREE_PERCENT = "40";

  private Heap() {}

  static void leaveRoomToGrow() {
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      if (jvm != null) {
        jvm.setVMOption("MaxHeapFreeRatio", MAX_FREE_PERCENT);
        jvm.setVMOption("MinHeapFreeRatio", MIN_FREE_PERCENT);
      }
    } catch (IllegalArgumentException | LinkageError ignored) {
      // Another kind of JVM doesn't know the launchers' flags either.
    }
  }
}
