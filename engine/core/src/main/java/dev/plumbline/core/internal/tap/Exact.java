package dev.plumbline.core.internal.tap;

import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.math.V3;
import java.util.function.DoubleUnaryOperator;

/**
 * Works back from the numbers that the engine stores to arguments that give those very bits again. The plain inverse of a
 * conversion is often a last digit off, and a run that starts from it goes another way.
 */
@SuppressWarnings("exports")
public final class Exact {
    /** How many neighbours on each side of the plain inverse are tried. */
    private static final int REACH = 4;

    private Exact() {}

    /** A number near a guess that a conversion takes to the stored value, a short one if there is one, or else the guess. */
    public static double argument(double guess, DoubleUnaryOperator conversion, double stored) {
        double typed = Math.rint(guess * 1e9) / 1e9;
        if (conversion.applyAsDouble(typed) == stored) {
            return typed;
        }
        for (int i = 0; i <= 2 * REACH; i++) {
            if (conversion.applyAsDouble(neighbour(guess, i)) == stored) {
                return neighbour(guess, i);
            }
        }
        return guess;
    }

    /** The unit vector that the engine makes of a direction. */
    public static Vec3 unit(Vec3 direction) {
        return Require.direction("direction", direction, new V3()).toVec3();
    }

    /** A direction that the engine makes into just this unit vector. Mostly it is that vector itself. */
    public static Vec3 direction(Vec3 unit) {
        if (unit.length() == 0 || unit(unit).equals(unit)) {
            return unit;
        }
        // The engine first divides by the largest part, so only the other two can have been anything.
        int longest = new V3().set(unit).longestAxis();
        int one = (longest + 1) % 3;
        int other = (longest + 2) % 3;
        Vec3 scaled = unit.map(part -> part / Math.abs(unit.get(longest)));
        for (int i = 0; i <= 2 * REACH; i++) {
            for (int k = 0; k <= 2 * REACH; k++) {
                Vec3 tried =
                        scaled.with(one, neighbour(scaled.get(one), i)).with(other, neighbour(scaled.get(other), k));
                if (unit(tried).equals(unit)) {
                    return tried;
                }
            }
        }
        return unit;
    }

    /** The value itself, and then by turns those above and below it. */
    private static double neighbour(double value, int nth) {
        double found = value;
        for (int step = 0; step < (nth + 1) / 2; step++) {
            found = nth % 2 == 1 ? Math.nextUp(found) : Math.nextDown(found);
        }
        return found;
    }
}
