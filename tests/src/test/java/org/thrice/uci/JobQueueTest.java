package org.thrice.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.thrice.uci.JobQueue.Kind;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JobQueueTest {
  private final JobQueue jobs = new JobQueue(Connection.silent());
  private final CompletableFuture<List<String>> idleWork = new CompletableFuture<>();

  @Test
  void idleWorkYieldsToAnyJob() {
    jobs.add(Kind.IDLE, () -> idleWork.complete(List.of()), idleWork::join);
    assertThat(jobs.isBlocked()).isFalse();
    CompletableFuture<Boolean> ran = new CompletableFuture<>();
    jobs.add(() -> ran.complete(true));
    jobs.await();
    assertThat(ran).isCompleted();
  }

  @Test
  void theEndDoesNotWaitForIdleWork() {
    jobs.add(Kind.IDLE, () -> {}, idleWork::join);
    jobs.await();
    jobs.shutDown();
    assertThat(idleWork.complete(List.of())).isTrue();
  }
}
