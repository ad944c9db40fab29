package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Solid.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Threads change no bit, and the profile tells where the time went. */
class ThreadsTest extends Stage {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    @AfterEach
    void stopPool() {
        pool.shutdownNow();
    }

    /** Enough bodies that every loop of a tick is shared, and a slab that touches more than there are colours. */
    private static World heap() {
        World heap = new World();
        heap.add(BodyDef.of(
                Solid.ground(30, 10, (x, z) -> (x * x + z * z) / 200).shape()));
        heap.add(dynamic(Shape.box(11, 0.2, 11)).position(0, 0.5, 0));
        heap.add(kinematic(Shape.box(14, 1, 0.2)).position(0, 3, 0).spin(v(0, 0.5, 0)));
        heap.add(BodyDef.of(Shape.box(4, 4, 4)).sensor(true));
        Dice dice = new Dice(5);
        for (int i = 0; i < 400; i++) {
            heap.add(dynamic(Solid.regular(dice.pick(Kind.SOLID), 0.9).shape())
                    .position(i % 10 - 4.5, 1.2 + i / 100, i / 10 % 10 - 4.5)
                    .restitution(dice.oneIn(4) ? 0.4 : 0)
                    .ccd(dice.oneIn(30)));
        }
        return heap;
    }

    private static List<Long> hashes(Consumer<World> setUp) {
        World heap = heap();
        setUp.accept(heap);
        List<Long> hashes = new ArrayList<>();
        for (int tick = 0; tick < 60; tick++) {
            heap.step();
            hashes.add(heap.hash());
        }
        heap.setThreads(1);
        return hashes;
    }

    @Test
    void anyThreadsGiveTheSameBits() {
        List<Long> alone = hashes(heap -> {});
        assertThat(hashes(heap -> heap.setThreads(2))).isEqualTo(alone);
        assertThat(hashes(heap -> heap.setThreads(5, pool))).isEqualTo(alone);
        assertThat(hashes(heap -> heap.setThreads(3, task -> {})))
                .as("helpers that never come")
                .isEqualTo(alone);
        pool.shutdown();
        assertThat(hashes(heap -> heap.setThreads(3, pool)))
                .as("helpers that are refused")
                .isEqualTo(alone);
    }

    @Test
    void aBatchAsksEachQueryOnceOnSeveralThreads() {
        floor();
        world.setThreads(3);
        double[] distances = new double[1000];
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        CountDownLatch two = new CountDownLatch(2);
        world.queryBatch(distances.length, (index, hits) -> {
            if (threads.add(Thread.currentThread())) {
                two.countDown();
                await(two);
            }
            world.query(Query.ray().from(0, index + 1, 0).along(0, -1, 0, 2000), hits);
            distances[index] += hits.block().distance();
        });
        assertThat(threads).hasSizeBetween(2, 3);
        assertThat(distances)
                .containsExactly(IntStream.rangeClosed(1, 1000).asDoubleStream().toArray(), within(1e-9));
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(30, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aTasksFailureReachesTheCallerAndTheWorldGoesOn() {
        world.setThreads(2);
        assertThatThrownBy(() -> world.queryBatch(1000, (index, hits) -> Objects.checkIndex(index, 999)))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> world.queryBatch(1, (index, hits) -> world.queryBatch(1, (i, h) -> {})))
                .hasMessageContaining("one batch");
        assertThatThrownBy(() -> world.setThreads(0)).hasMessage("count must be from 1 to 256, but is 0");
        AtomicInteger asked = new AtomicInteger();
        world.queryBatch(1000, (index, hits) -> asked.incrementAndGet());
        assertThat(asked).hasValue(1000);
    }

    @Test
    void theProfileCountsAndChargesWhatWorked() {
        BodyId floor = floor();
        world.add(dynamic(CUBE).position(0, 0.5, 0));
        BodyId top = world.add(dynamic(CUBE).position(0, 1.5, 0));
        TickProfile profile = world.profile();
        world.step();
        assertThat(List.of(profile.awakeBodies(), profile.pairs(), profile.contacts()))
                .containsExactly(2, 2, 2);
        assertThat(profile.nanos(Phase.SOLVER)).isPositive();
        assertThat(profile.nanos(top)).isZero();
        profile.timeBodies(true);
        world.step();
        assertThat(profile.nanos(top)).isPositive();
        assertThat(profile.nanos(floor)).isZero();
        run(2);
        assertThat(List.of(profile.awakeBodies(), profile.pairs(), profile.contacts()))
                .containsOnly(0);
    }
}
