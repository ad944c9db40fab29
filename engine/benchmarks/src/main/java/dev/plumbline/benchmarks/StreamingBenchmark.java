package dev.plumbline.benchmarks;

import dev.plumbline.core.Axis;
import dev.plumbline.core.AxisBox;
import dev.plumbline.core.Collider;
import dev.plumbline.core.ColliderQuery;
import dev.plumbline.core.ColliderSet;
import dev.plumbline.core.Vec3;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What streaming costs a collider set. {@link StreamingReport} runs these and gives their ratios. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
public class StreamingBenchmark {
    static final int RESIDENT = 1000;

    /** How many groups pass through a set before it counts as long-streamed. */
    static final int LONG_WALK = 50_500;

    @State(Scope.Thread)
    public static class Resident {
        final Town town = new Town(RESIDENT);
        final ColliderSet set = town.build();
        final List<Collider> colliders = town.colliders();
    }

    @State(Scope.Thread)
    public static class TenTimesResident {
        final Town town = new Town(10 * RESIDENT);
        final ColliderSet set = town.build();
    }

    /** The same colliders in a long-streamed set and in a fresh one, and places among them to ask about. */
    @State(Scope.Thread)
    public static class Walked {
        final ColliderSet streamed;
        final ColliderSet fresh;
        final long bytesAtStart;
        private final Vec3[] places;
        private final ColliderQuery query = new ColliderQuery();
        private final AxisBox box = new AxisBox(0.7, 1.8, 0.7);
        private int next;

        public Walked() {
            Town town = new Town(RESIDENT);
            streamed = town.build();
            bytesAtStart = streamed.bytesHeld();
            for (int i = 0; i < LONG_WALK; i++) {
                town.stream(streamed);
            }
            fresh = town.build();
            SplittableRandom random = new SplittableRandom(2);
            places = Stream.generate(() -> town.residentPoint(random))
                    .limit(16_384)
                    .toArray(Vec3[]::new);
        }

        /** A move, a segment and a nearest point. */
        double ask(ColliderSet set) {
            next = (next + 1) % places.length;
            Vec3 at = places[next];
            double sum = set.move(box.setCentre(at), Axis.X, 1, query);
            set.castSegment(at.x(), at.y(), at.z(), at.x() + 8, at.y(), at.z() + 6, query);
            sum += query.distance();
            set.nearest(at, 5, query);
            return sum + query.distance();
        }
    }

    /** The fastest way to build: all at once, with no table ever growing. */
    @Benchmark
    public ColliderSet rebuild(Resident state) {
        return new ColliderSet(state.colliders);
    }

    @Benchmark
    public void swap(Resident state) {
        state.town.stream(state.set);
    }

    @Benchmark
    public void swapAmongTenTimes(TenTimesResident state) {
        state.town.stream(state.set);
    }

    @Benchmark
    public double askFresh(Walked state) {
        return state.ask(state.fresh);
    }

    @Benchmark
    public double askStreamed(Walked state) {
        return state.ask(state.streamed);
    }
}
