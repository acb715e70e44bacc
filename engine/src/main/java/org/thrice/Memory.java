package org.thrice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Asks before a large allocation, since the system may kill a process rather than refuse it. */
final class Memory {
  /** Left over for the rest of the engine and the JVM. */
  private static final long RESERVE_MEGABYTES = 48;

  private static final int SMALL_MEGABYTES = 16;

  private Memory() {}

  /** Throws an {@link OutOfMemoryError} unless this much more can be had. */
  static void require(long megabytes) {
    if (megabytes <= SMALL_MEGABYTES) {
      return;
    }
    Runtime runtime = Runtime.getRuntime();
    long inHeap = (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) >> 20;
    if (megabytes + RESERVE_MEGABYTES > Math.min(inHeap, availableInSystem())) {
      throw new OutOfMemoryError(megabytes + " MB are not available");
    }
  }

  /** Linux overcommits, so it has to be asked. Other systems refuse or swap. */
  private static long availableInSystem() {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/meminfo"))) {
        if (line.startsWith("MemAvailable:")) {
          return Long.parseLong(line.replaceAll("\\D", "")) >> 10;
        }
      }
      return Long.MAX_VALUE;
    } catch (IOException | NumberFormatException e) {
      return Long.MAX_VALUE;
    }
  }
}
