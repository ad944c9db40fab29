package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.WorldSettings;

/** How many substeps an island needs. Its level is how many times the usual number is doubled. */
final class Substeps {
    static final int MAX_LEVEL = 5;

    private static final int FEWEST = 4;
    private static final int MOST = 256;

    /** At slow tick rates there are more substeps, so that contacts are no softer than at 60 ticks a second. */
    private static final double LEAST_RATE = 240;

    /** The ratios of mass above which substeps are doubled once, twice and three times. */
    private static final double[] RATIOS = {12, 60, 300};

    /**
     * The same for the storeys of a tower, which on soft contacts would buckle under its own weight. They are for bodies a
     * metre thick under the Earth's gravity, and go with the cube root of thickness over gravity.
     */
    private static final int[] STOREYS = {9, 16, 26};

    /** Strain makes no island cost more than this many bodies would, lest one card slow a great heap to a crawl. */
    private static final int MOST_WORK = 2048;

    /** An island of more bodies than this is taken for a heap. */
    private static final double HEAP = 64;

    private Substeps() {}

    static int usual(WorldSettings settings) {
        return (int) Math.max(FEWEST, Math.min(MOST, Math.ceil(LEAST_RATE / settings.tickRate())));
    }

    /** For a light body that is held against one so many times heavier. */
    static int levelForRatio(double ratio) {
        int level = 0;
        while (level < RATIOS.length && ratio > RATIOS[level]) {
            level++;
        }
        return level;
    }

    static int levelForTower(double storeys, double thickness, double gravity) {
        double stoutness =
                Math.min(1, thickness) * WorldSettings.EARTH_GRAVITY / Math.max(WorldSettings.EARTH_GRAVITY, gravity);
        int level = 0;
        while (level < STOREYS.length
                && storeys * storeys * storeys > STOREYS[level] * STOREYS[level] * STOREYS[level] * stoutness) {
            level++;
        }
        return level;
    }

    /** Each doubling makes contacts four times as stiff. The strain is a multiple of that which the usual substeps bear. */
    static int levelForStrain(double strain, int members) {
        // In a heap the load runs along a few chains of bodies, and what those sink does not show.
        double felt = strain * Math.min(1, HEAP / members);
        int level = 0;
        while (level < MAX_LEVEL && felt > (1 << (2 * level)) && members <= MOST_WORK >> (level + 1)) {
            level++;
        }
        return level;
    }
}
