package dev.plumbline.editor.extension;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class FolderWatcherTest {
    @Test
    void aLookThatThrowsIsReportedOnceAndTheLookingGoesOn() throws InterruptedException {
        List<Throwable> failures = new CopyOnWriteArrayList<>();
        CountDownLatch looks = new CountDownLatch(4);
        try (FolderWatcher watcher = new FolderWatcher()) {
            Runnable look = () -> {
                looks.countDown();
                throw new StackOverflowError("deep");
            };
            watcher.start(1, look, failures::add);
            assertThat(looks.await(30, TimeUnit.SECONDS)).isTrue();
        }
        assertThat(failures).extracting(Throwable::getMessage).containsExactly("deep");
    }
}
