package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Assertions that the engine's tests share. */
final class Checks {
    private Checks() {}

    static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    static void assertNear(Vec3 actual, Vec3 expected, double tolerance) {
        assertThat(actual.distanceTo(expected))
                .as(() -> "the distance from " + actual + " to the expected " + expected)
                .isLessThanOrEqualTo(tolerance);
    }

    static List<BodyId> touched(Hits hits) {
        return IntStream.range(0, hits.touchCount())
                .mapToObj(i -> hits.touch(i).body())
                .toList();
    }

    static void assertRefused(String name, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(name);
    }
}
