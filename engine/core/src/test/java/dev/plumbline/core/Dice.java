package dev.plumbline.core;

import java.util.List;
import java.util.Random;

/** Seeded random values for property tests. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        // Random's first values barely differ between small seeds.
        random = new Random(seed * 0x9e3779b97f4a7c15L);
    }

    double between(double min, double max) {
        return min + (max - min) * random.nextDouble();
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** A point in the cube that reaches this far from the origin. */
    Vec3 point(double reach) {
        return new Vec3(between(-reach, reach), between(-reach, reach), between(-reach, reach));
    }

    /** A point with whole coordinates up to this size. */
    Vec3 gridPoint(int reach) {
        return new Vec3(below(2 * reach + 1) - reach, below(2 * reach + 1) - reach, below(2 * reach + 1) - reach);
    }

    /** No turn, or one by a multiple of 45 degrees about an axis. */
    Quat gridRotation() {
        return oneIn(2) ? Quat.IDENTITY : Quat.aboutAxis(pick(List.of(Vec3.X, Vec3.Y, Vec3.Z)), 45 * below(5));
    }

    Vec3 direction() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
    }

    Quat rotation() {
        double angle = between(0, Math.PI);
        Vec3 axis = direction().times(Math.sin(angle));
        return new Quat(axis.x(), axis.y(), axis.z(), Math.cos(angle));
    }
}
