package org.thrice;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Asks before a large allocation, since the system may kill a process rather than refuse it.
 *
 * <p>Three things set a limit: the heap's maximum, the memory of the machine or container, and what
 * other processes have left of it. What the engine already holds is measured, not estimated. All
 * amounts are in megabytes.
 */
final class Memory {
  /** Stays free in the heap, for short-lived objects. */
  private static final long HEAP_RESERVE = 24;

  /** What the JVM takes beside the heap: its classes, its compilers and the code that they make. */
  private static final long JVM_RESERVE = 80;

  /** The collector's and the system's tables for the heap are less than this part of it. */
  private static final long BOOKKEEPING_DIVISOR = 100;

  private static final long UNLIMITED = Integer.MAX_VALUE;

  private Memory() {}

  /** Throws an {@link OutOfMemoryError} unless this much more can be had. */
  static void require(long megabytes) {
    if (megabytes > 0 && availableUpTo(megabytes) < megabytes) {
      throw new OutOfMemoryError(megabytes + " MB are not available");
    }
  }

  /**
   * Returns the size for a table that the user has not chosen. It takes at most half of what is
   * available beside {@code others}, and at least 1.
   */
  static int fit(int wanted, long others) {
    return (int) Math.max(1, (availableUpTo(2L * wanted + others) - others) / 2);
  }

  private static long availableUpTo(long wanted) {
    if (available() >= wanted) {
      return wanted;
    }
    // Garbage counts as used.
    System.gc();
    return Math.min(wanted, available());
  }

  private static long available() {
    Runtime runtime = Runtime.getRuntime();
    long used = (runtime.totalMemory() - runtime.freeMemory()) >> 20;
    long inHeap = (runtime.maxMemory() >> 20) - used;
    long physical = physical();
    long inContainer = physical - physical / BOOKKEEPING_DIVISOR - JVM_RESERVE - used;
    return Math.min(Math.min(inHeap, inContainer), freeInSystem()) - HEAP_RESERVE;
  }

  /** Under the launchers' flags, the JVM sets MaxRAM to the machine's or the container's memory. */
  private static long physical() {
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return jvm == null ? UNLIMITED : Long.parseLong(jvm.getVMOption("MaxRAM").getValue()) >> 20;
    } catch (IllegalArgumentException | LinkageError e) {
      // The library also runs on other kinds of JVM, and without the management modules.
      return UNLIMITED;
    }
  }

  /** Linux overcommits, so it has to be asked. Other systems refuse or swap. */
  private static long freeInSystem() {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/meminfo"))) {
        if (line.startsWith("MemAvailable:")) {
          return Long.parseLong(line.replaceAll("\\D", "")) >> 10;
        }
      }
      return UNLIMITED;
    } catch (IOException | NumberFormatException e) {
      return UNLIMITED;
    }
  }
}
