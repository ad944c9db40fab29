package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.inspectors.ui.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** The test's own thread stands for the UI thread. */
class WorkerTest {
    private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
    private final Worker worker = new Worker(posted::add);
    private final List<Object> heard = new ArrayList<>();
    /** Joining it ignores an interrupt, as an endless loop does. */
    private final CompletableFuture<Object> gate = new CompletableFuture<>();

    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Closeable file = () -> closed.complete(true);

    private void next(Worker.Work<Object> work) {
        worker.next("test", work, heard::add, heard::add);
    }

    private Runnable nextPosted() throws InterruptedException {
        Runnable event = posted.poll(20, TimeUnit.SECONDS);
        assertThat(event).isNotNull();
        return event;
    }

    private void finish() throws InterruptedException {
        while (worker.isBusy()) {
            nextPosted().run();
        }
    }

    @Test
    void aStuckJobDoesNotBlockTheNextAndItsLateResultIsClosed() throws Exception {
        next(progress -> gate.join());
        worker.cancel();
        next(progress -> "mended");
        finish();

        gate.complete(file);
        assertThat(closed.get(20, TimeUnit.SECONDS)).isTrue();
        assertThat(heard).containsExactly("mended");
    }

    @Test
    void aResultThatIsOnItsWayWhenTheJobIsCancelledIsClosed() throws Exception {
        next(progress -> file);
        Runnable delivery = nextPosted();
        worker.cancel();
        delivery.run();
        assertThat(closed).isCompleted();
        assertThat(heard).isEmpty();
    }

    @Test
    void onlyTheLatestRequestWaitsAndAFailureIsExplained() throws Exception {
        next(progress -> gate.join());
        next(progress -> "second");
        next(progress -> {
            throw new IOException("the disk is full");
        });
        gate.complete("first");
        finish();
        assertThat(heard).containsExactly("first", "the disk is full");
    }

    @Test
    void aSaveCannotBeCancelled() throws Exception {
        worker.startUnstoppable("save", progress -> gate.get(), heard::add, heard::add);
        worker.cancel();
        gate.complete("saved");
        finish();
        assertThat(heard).containsExactly("saved");
    }
}
