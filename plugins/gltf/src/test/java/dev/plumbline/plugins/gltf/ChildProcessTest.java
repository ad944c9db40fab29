package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.scene.SceneException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.MemoryUtil;

class ChildProcessTest {
    private static final Duration AMPLE = Duration.ofMinutes(2);

    /** Does what its input says, and answers with its process's number and folder. */
    static final class Obedient implements NativeJob {
        @Override
        public List<byte[]> run(List<byte[]> input) {
            String order = new String(input.get(0), StandardCharsets.UTF_8);
            if (order.equals("crash")) {
                MemoryUtil.nmemFree(8);
            } else if (order.equals("grow")) {
                // The pages are never touched, so they cost the machine nothing.
                MemoryUtil.nmemAlloc(1L << 30);
            }
            while (!order.equals("answer")) {
                LockSupport.park();
            }
            String place = ProcessHandle.current().pid() + " " + Path.of("").toAbsolutePath();
            return List.of(place.getBytes(StandardCharsets.UTF_8));
        }
    }

    private static String[] run(String order, Duration time) throws SceneException {
        List<byte[]> answer = new ChildProcess(Obedient.class.getName(), "X")
                .run(
                        List.of(order.getBytes(StandardCharsets.UTF_8)),
                        time,
                        768 << 20,
                        cause -> new SceneException("a.x", 0, cause));
        return new String(answer.get(0), StandardCharsets.UTF_8).split(" ", 2);
    }

    private static void assertGone(String[] child) {
        assertThat(ProcessHandle.of(Long.parseLong(child[0]))).isEmpty();
        assertThat(Path.of(child[1])).doesNotExist();
    }

    @Test
    void aCrashInNativeCodeIsAnError() throws SceneException {
        String[] child = run("answer", AMPLE);
        assertThatThrownBy(() -> run("crash", AMPLE))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("a.x", "the reader of X crashed");
        assertGone(child);
    }

    @Test
    void aChildServesTheNextJobUntilOneHangs() throws SceneException {
        String[] child = run("answer", AMPLE);
        assertThat(run("answer", AMPLE)).isEqualTo(child);
        assertThatThrownBy(() -> run("hang", Duration.ofMillis(100))).hasMessageContaining("stopped at its limit of");
        assertGone(child);
    }

    @Test
    void nativeMemoryHasALimit() {
        assertThatThrownBy(() -> run("grow", AMPLE)).hasMessageContaining("limit of memory");
    }

    @Test
    void cancellingEndsTheChild() throws SceneException {
        String[] child = run("answer", AMPLE);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> run("hang", AMPLE)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertGone(child);
    }
}
